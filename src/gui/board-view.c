#include "gui/board-view.h"

#include <glib/gi18n.h>

#include "core/text.h"
#include "editor/overlays.h"
#include "gui/board/caption.h"
#include "gui/board/commands.h"
#include "gui/board/controls.h"
#include "gui/board/menu-keys.h"
#include "gui/board/view-button.h"
#include "gui/kind-ui.h"
#include "gui/widgets.h"

struct _PzBoardView
{
  PzPanel parent_instance;
  GtkStack *toolbars;
  PzViewButton *view_button;
  GtkMenuButton *menu_button;
  GtkWidget *board_area;
  GtkLabel *banner;
  GtkLabel *note;
  PzCanvas *canvas;
  GtkBox *trays;
  PzCaption *caption;
  GtkPopoverMenu *context_menu;
  GMenuModel *drawing_menu;
  GMenuModel *playing_menu;
  GMenuModel *zoom_menu;

  PzControls *controls;
  PzTools *tools; /* the toolbar in use; NULL while there is no board */
  GtkEventController *keys;
  gboolean solved;
};

G_DEFINE_FINAL_TYPE (PzBoardView, pz_board_view, PZ_TYPE_PANEL)

static void
use_tools (PzBoardView *self, PzTools *tools, gboolean playing)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  if (tools == self->tools)
    return;

  /* GTK 4.8 tells screen readers of every page of a stack that is not hidden itself. */
  if (self->tools != NULL)
    gtk_widget_set_visible (GTK_WIDGET (self->tools), FALSE);
  self->tools = tools;
  pz_controls_set_tools (self->controls, tools);
  if (self->keys != NULL)
    gtk_widget_remove_controller (GTK_WIDGET (self->canvas), g_steal_pointer (&self->keys));
  if (tools == NULL)
    return;

  g_menu_append_section (menu, NULL, pz_tools_get_menu (tools));
  g_menu_append_section (menu, NULL, playing ? self->playing_menu : self->drawing_menu);
  self->keys = pz_menu_keys_new (G_MENU_MODEL (menu), GTK_SHORTCUT_SCOPE_LOCAL);
  gtk_widget_add_controller (GTK_WIDGET (self->canvas), self->keys);
  g_menu_append_section (menu, NULL, self->zoom_menu);

  gtk_menu_button_set_menu_model (self->menu_button, G_MENU_MODEL (menu));
  gtk_widget_set_visible (GTK_WIDGET (tools), TRUE);
  gtk_stack_set_visible_child (self->toolbars, GTK_WIDGET (tools));
  if (playing)
    {
      PzCursor *cursor = pz_canvas_get_cursor (self->canvas);

      pz_cursor_move (cursor, pz_cursor_get_cell (cursor));
      pz_board_view_focus_canvas (self);
    }
}

static PzTools *
find_tools (PzBoardView *self, const PzKind *kind, gboolean playing)
{
  const PzKindUi *ui = pz_kind_ui_find (kind);
  const GType type = playing ? ui->player_type () : ui->tools_type ();

  return PZ_TOOLS (gtk_stack_get_child_by_name (self->toolbars, g_type_name (type)));
}

static const char *
describe_state (const PzEditor *editor)
{
  const PzOverlay *overlay = pz_overlay_model_get_overlay (editor->overlay_model);
  const PzReport *report = pz_live_check_get_report (editor->live_check);

  if (overlay != NULL && overlay->caption != NULL)
    return overlay->caption;
  if (pz_live_check_get_invitation (editor->live_check) != NULL)
    return _ ("Unfinished");
  return report != NULL ? pz_verdict_title (pz_report_verdict (report)) : _ ("Checking…");
}

/* A screen reader speaks the description of the focused widget whenever it changes. */
static void
announce (PzBoardView *self)
{
  const PzEditor *editor = pz_panel_get_editor (self);
  const PzPuzzle *puzzle = pz_document_get_puzzle (editor->document);
  const PzScene *scene = pz_canvas_get_scene (self->canvas);
  PzCursor *cursor = pz_canvas_get_cursor (self->canvas);
  const PzRegion at = pz_cursor_get_place (cursor);
  g_autofree char *place = NULL;
  g_autofree char *scene_cell = NULL;
  g_autofree char *sentence = NULL;
  g_autofree char *text = NULL;
  const PzSceneCell *shown;

  if (puzzle == NULL || scene == NULL || at.row >= scene->height || at.column >= scene->width)
    return;
  place = pz_text_place (puzzle->grid, pz_cursor_get_cell (cursor));
  shown = &scene->cells[at.row * scene->width + at.column];
  scene_cell = pz_scene_cell_describe (shown);
  /* Translators: read aloud, as in "Wall, row 3, column 4. Approved". */
  sentence = g_strdup_printf (_ ("%s, %s. %s"), scene_cell, place, describe_state (editor));
  text = g_strjoin (". ", sentence, pz_scene_cell_describe_facts (shown), NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->canvas),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

static void
show_overlay (PzBoardView *self, const PzPuzzle *puzzle, const PzOverlay *overlay,
              PzCaptionRole role)
{
  const PzToolsClass *tools = PZ_TOOLS_GET_CLASS (self->tools);
  PzScene *scene = puzzle->kind->scene (puzzle, overlay);

  pz_label_show (self->banner, scene->banner);
  pz_label_show (self->note, scene->note);
  pz_canvas_set_scene (self->canvas, scene);
  pz_canvas_set_heading (self->canvas,
                         tools->heading != NULL ? tools->heading (self->tools) : PZ_HEADING_NONE);
  pz_caption_show (self->caption, overlay, role);
  announce (self);
}

/* The layers lie over the tools' advice, and a contradiction over both. */
static void
show_design (PzBoardView *self, const PzPuzzle *puzzle)
{
  PzLiveCheck *live_check = pz_panel_get_editor (self)->live_check;
  const PzRegion at = pz_cursor_get_place (pz_canvas_get_cursor (self->canvas));
  g_autoptr (PzOverlay) advice = PZ_TOOLS_GET_CLASS (self->tools)->default_overlay (self->tools);
  g_autoptr (PzOverlay) layers = pz_view_button_draw_layers (
      self->view_button, pz_grid_cell (puzzle->grid, at.row, at.column));
  g_autoptr (PzOverlay) layered = pz_overlay_compose (layers, advice);
  g_autoptr (PzOverlay) contradiction = pz_overlay_for_contradiction (
      pz_live_check_get_invitation (live_check) == NULL ? pz_live_check_get_report (live_check)
                                                        : NULL);
  g_autoptr (PzOverlay) all = pz_overlay_compose (contradiction, layered);

  show_overlay (self, puzzle, all, PZ_CAPTION_ADVICE);
}

static void
refresh (PzBoardView *self)
{
  const PzEditor *editor = pz_panel_get_editor (self);
  const PzPuzzle *puzzle = pz_document_get_puzzle (editor->document);
  const PzOverlay *standing = pz_playtest_get_standing (editor->playtest);
  const PzOverlay *chosen = pz_overlay_model_get_overlay (editor->overlay_model);
  const gboolean playing = standing != NULL;

  use_tools (self, puzzle != NULL ? find_tools (self, puzzle->kind, playing) : NULL, playing);
  gtk_widget_set_sensitive (GTK_WIDGET (self), puzzle != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->view_button), !playing);
  if (puzzle == NULL)
    pz_canvas_set_scene (self->canvas, NULL);
  else if (chosen != NULL && chosen != standing)
    show_overlay (self, puzzle, chosen, PZ_CAPTION_OVERLAY);
  else if (playing)
    show_overlay (self, puzzle, standing, PZ_CAPTION_STANDING);
  else
    show_design (self, puzzle);
}

/* What an overlay points at may lie outside the view. A hint also draws the cursor to it. */
static void
follow_overlay (PzBoardView *self)
{
  const PzEditor *editor = pz_panel_get_editor (self);
  const PzOverlay *overlay = pz_overlay_model_get_overlay (editor->overlay_model);
  const PzGrid *grid;
  PzCell first;

  refresh (self);
  if (overlay == NULL || overlay == pz_playtest_get_standing (editor->playtest)
      || overlay->cells == NULL || overlay->cells->len == 0)
    return;

  grid = pz_scene_subject (pz_document_get_puzzle (editor->document), overlay)->grid;
  first = g_array_index (overlay->cells, PzCell, 0);
  if (pz_playtest_is_playing (editor->playtest) && overlay->puzzle == NULL)
    pz_cursor_move (pz_canvas_get_cursor (self->canvas), first);
  pz_camera_reveal (pz_canvas_get_camera (self->canvas), pz_region_between (grid, first, first));
}

static void
follow_playtest (PzBoardView *self)
{
  const PzOverlay *standing = pz_playtest_get_standing (pz_panel_get_editor (self)->playtest);
  const gboolean solved = standing != NULL && standing->tone == PZ_TONE_GOOD;

  refresh (self);
  if (solved && !self->solved)
    pz_canvas_play_highlight (self->canvas);
  self->solved = solved;
}

static void
follow_style (PzBoardView *self)
{
  pz_widget_set_class (self->board_area, "high-contrast",
                       pz_paint_style () == &pz_high_contrast_style);
}

static void
open_context_menu (PzBoardView *self, double x, double y)
{
  gtk_widget_translate_coordinates (GTK_WIDGET (self->canvas), self->board_area, x, y, &x, &y);
  gtk_popover_menu_set_menu_model (self->context_menu,
                                   gtk_menu_button_get_menu_model (self->menu_button));
  gtk_popover_set_pointing_to (GTK_POPOVER (self->context_menu),
                               &(GdkRectangle){ (int) x, (int) y, 1, 1 });
  gtk_popover_popup (GTK_POPOVER (self->context_menu));
}

static gboolean
take_focus_from_menu_button (gpointer self)
{
  GtkRoot *root = gtk_widget_get_root (self);
  GtkWidget *focused = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (focused != NULL && GTK_IS_MENU_BUTTON (gtk_widget_get_parent (focused)))
    pz_board_view_focus_canvas (self);
  return G_SOURCE_REMOVE;
}

/* Newer GTK gives a popover's button the focus after "closed", so this looks again before the
 * next key. */
static void
return_focus (PzBoardView *self)
{
  pz_board_view_focus_canvas (self);
  g_idle_add_full (G_PRIORITY_HIGH, take_focus_from_menu_button, g_object_ref (self),
                   g_object_unref);
}

static void
follow_menu_button (PzBoardView *self, GParamSpec *spec, GtkMenuButton *button)
{
  GtkPopover *popover = gtk_menu_button_get_popover (button);

  if (popover != NULL)
    g_signal_connect_object (popover, "closed", G_CALLBACK (return_focus), self,
                             G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

/* Keys typed after a toolbar's popover has closed are meant for the board. */
static void
follow_popovers (PzBoardView *self, GtkWidget *widget)
{
  if (GTK_IS_MENU_BUTTON (widget))
    follow_menu_button (self, NULL, GTK_MENU_BUTTON (widget));
  else
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      follow_popovers (self, child);
}

static void
type_text (GSimpleAction *action, GVariant *text, gpointer self)
{
  for (const char *key = g_variant_get_string (text, NULL); *key != '\0';
       key = g_utf8_next_char (key))
    pz_controls_type (PZ_BOARD_VIEW (self)->controls, g_utf8_get_char (key));
}

static void
ask_size (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pz_overlay_model_show (pz_panel_get_editor (self)->overlay_model, NULL);
  pz_caption_ask_size (PZ_BOARD_VIEW (self)->caption);
}

static void
focus (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  return_focus (self);
}

static void
add_tools (PzBoardView *self, GType type)
{
  PzTools *tools = pz_tools_new (type, self->canvas, GTK_WIDGET (self));

  gtk_widget_set_visible (GTK_WIDGET (tools), FALSE);
  gtk_stack_add_named (self->toolbars, GTK_WIDGET (tools), g_type_name (type));
  pz_panel_attach_all (GTK_WIDGET (tools), pz_panel_get_editor (self));
  pz_editor_follow (tools, refresh, self);
  follow_popovers (self, GTK_WIDGET (tools));
}

static void
attach (PzPanel *panel, PzEditor *editor)
{
  static const GActionEntry actions[] = { { "type", type_text, "s" },
                                          { "resize", ask_size },
                                          { "focus", focus } };
  PzBoardView *self = PZ_BOARD_VIEW (panel);
  g_autoptr (PzCursor) cursor = pz_cursor_new (editor->document);
  g_autoptr (PzCommands) commands = pz_commands_new (editor, self->canvas);

  pz_canvas_set_cursor (self->canvas, cursor);
  self->controls = pz_controls_new (editor, self->canvas);
  g_signal_connect_swapped (self->controls, "menu", G_CALLBACK (open_context_menu), self);
  g_signal_connect_swapped (self->controls, "offer", G_CALLBACK (pz_view_button_take_offer),
                            self->view_button);
  g_action_map_add_action_entries (G_ACTION_MAP (commands), actions, G_N_ELEMENTS (actions), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "board", G_ACTION_GROUP (commands));

  for (const PzKindUi *const *ui = pz_kind_uis; *ui != NULL; ui++)
    {
      add_tools (self, (*ui)->tools_type ());
      add_tools (self, (*ui)->player_type ());
      if ((*ui)->tray_type != NULL)
        gtk_box_append (self->trays, g_object_new ((*ui)->tray_type (), NULL));
    }

  pz_panel_attach_all (GTK_WIDGET (self->view_button), editor);
  follow_popovers (self, GTK_WIDGET (self->view_button));
  pz_editor_follow (self->view_button, refresh, self);
  pz_editor_follow (editor->document, refresh, self);
  pz_editor_follow (editor->live_check, refresh, self);
  pz_editor_follow (editor->overlay_model, follow_overlay, self);
  pz_editor_follow (editor->playtest, follow_playtest, self);
  pz_editor_follow (cursor, refresh, self);
  refresh (self);
}

static void
pz_board_view_dispose (GObject *object)
{
  g_clear_object (&PZ_BOARD_VIEW (object)->controls);
  G_OBJECT_CLASS (pz_board_view_parent_class)->dispose (object);
}

static void
pz_board_view_class_init (PzBoardViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pz_board_view_dispose;
  PZ_PANEL_CLASS (klass)->attach = attach;

  g_type_ensure (PZ_TYPE_CANVAS);
  g_type_ensure (PZ_TYPE_CAPTION);
  g_type_ensure (PZ_TYPE_VIEW_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class, PZ_RESOURCE_PATH "/ui/board-view.ui");
  gtk_widget_class_bind_template_child (widget_class, PzBoardView, toolbars);
  gtk_widget_class_bind_template_child (widget_class, PzBoardView, view_button);
  gtk_widget_class_bind_template_child (widget_class, PzBoardView, menu_button);
  gtk_widget_class_bind_template_child (widget_class, PzBoardView, board_area);
  gtk_widget_class_bind_template_child (widget_class, PzBoardView, banner);
  gtk_widget_class_bind_template_child (widget_class, PzBoardView, note);
  gtk_widget_class_bind_template_child (widget_class, PzBoardView, canvas);
  gtk_widget_class_bind_template_child (widget_class, PzBoardView, trays);
  gtk_widget_class_bind_template_child (widget_class, PzBoardView, caption);
  gtk_widget_class_bind_template_child (widget_class, PzBoardView, context_menu);
  gtk_widget_class_bind_template_child (widget_class, PzBoardView, drawing_menu);
  gtk_widget_class_bind_template_child (widget_class, PzBoardView, playing_menu);
  gtk_widget_class_bind_template_child (widget_class, PzBoardView, zoom_menu);
  gtk_widget_class_bind_template_callback (widget_class, follow_menu_button);
  gtk_widget_class_bind_template_callback (widget_class, pz_board_view_focus_canvas);
}

static void
pz_board_view_init (PzBoardView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_add_controller (GTK_WIDGET (self),
                             pz_menu_keys_new (self->zoom_menu, GTK_SHORTCUT_SCOPE_MANAGED));
  pz_paint_follow_style (GTK_WIDGET (self), G_CALLBACK (follow_style));
  follow_style (self);
}

void
pz_board_view_focus_canvas (PzBoardView *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}
