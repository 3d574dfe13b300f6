#include "gui/sidebar.h"

#include <glib/gi18n.h>

#include "gui/board-row.h"
#include "gui/drop-line.h"
#include "gui/selection-model.h"
#include "gui/widgets.h"

struct _PzSidebar
{
  PzPanel parent_instance;
  GtkListView *list;
  GtkPopover *menu;
  GtkLabel *place;
  GtkLabel *notice;

  GHashTable *bound; /* the GtkListItem that show a board */
  guint shown;       /* the selected board, as last heard */
};

G_DEFINE_FINAL_TYPE (PzSidebar, pz_sidebar, PZ_TYPE_PANEL)

static char *
describe (const PzBoard *board, const PzRecord *record)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) words = NULL;

  g_strv_builder_add (builder, board->draft ? _ ("Draft") : pz_role_title (board->role));
  if (record != NULL && record->rating.grade != PZ_GRADE_NONE)
    g_strv_builder_add (builder, pz_grade_title (record->rating.grade));
  words = g_strv_builder_end (builder);
  return g_strjoinv (" · ", words);
}

static void
refresh_row (PzSidebar *self, GtkListItem *item)
{
  const PzEditor *editor = pz_panel_get_editor (self);
  const PzBoard *board = pz_board_item_get_board (gtk_list_item_get_item (item));
  const PzRecord *record = pz_live_check_find (editor->live_check, board);
  g_autofree char *detail = describe (board, record);

  pz_board_row_show (PZ_BOARD_ROW (gtk_list_item_get_child (item)), board,
                     record != NULL ? record->report : NULL, detail);
}

static void
refresh_rows (PzSidebar *self)
{
  GHashTableIter iter;
  gpointer item;

  g_hash_table_iter_init (&iter, self->bound);
  while (g_hash_table_iter_next (&iter, &item, NULL))
    refresh_row (self, item);
}

static PzSidebar *
sidebar_of (gpointer controller)
{
  GtkWidget *row = gtk_event_controller_get_widget (controller);

  return PZ_SIDEBAR (gtk_widget_get_ancestor (row, PZ_TYPE_SIDEBAR));
}

static void
choose_unless_chosen (PzSidebar *self, GtkListItem *item)
{
  if (!gtk_list_item_get_selected (item))
    gtk_selection_model_select_item (gtk_list_view_get_model (self->list),
                                     gtk_list_item_get_position (item), TRUE);
}

static GdkContentProvider *
begin_drag (GtkDragSource *source, double x, double y, GtkListItem *item)
{
  g_autoptr (GdkPaintable) picture =
      pz_board_row_new_picture (PZ_BOARD_ROW (gtk_list_item_get_child (item)));

  choose_unless_chosen (sidebar_of (source), item);
  /* The whole row would hide the line that shows where it drops. */
  gtk_drag_source_set_icon (source, picture, 0, 0);
  return gdk_content_provider_new_typed (PZ_TYPE_SIDEBAR, sidebar_of (source));
}

/* On release: a menu that opened on the press would leave the row looking pressed. */
static void
open_menu (GtkGestureClick *click, int presses, double x, double y, GtkListItem *item)
{
  PzSidebar *self = sidebar_of (click);

  choose_unless_chosen (self, item);
  gtk_widget_translate_coordinates (gtk_list_item_get_child (item),
                                    gtk_widget_get_parent (GTK_WIDGET (self->menu)), x, y, &x, &y);
  gtk_popover_set_pointing_to (self->menu, &(GdkRectangle){ (int) x, (int) y, 1, 1 });
  gtk_popover_popup (self->menu);
}

static void
set_up_row (PzSidebar *self, GtkListItem *item)
{
  GtkWidget *row = g_object_new (PZ_TYPE_BOARD_ROW, NULL);
  GtkDragSource *source = gtk_drag_source_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_drag_source_set_actions (source, GDK_ACTION_MOVE);
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), GDK_BUTTON_SECONDARY);
  g_signal_connect_object (source, "prepare", G_CALLBACK (begin_drag), item, G_CONNECT_DEFAULT);
  g_signal_connect_object (click, "released", G_CALLBACK (open_menu), item, G_CONNECT_DEFAULT);
  gtk_widget_add_controller (row, GTK_EVENT_CONTROLLER (source));
  gtk_widget_add_controller (row, GTK_EVENT_CONTROLLER (click));
  gtk_list_item_set_child (item, row);
}

static void
bind_row (PzSidebar *self, GtkListItem *item)
{
  g_hash_table_add (self->bound, item);
  refresh_row (self, item);
}

static void
unbind_row (PzSidebar *self, GtkListItem *item)
{
  g_hash_table_remove (self->bound, item);
}

static void
show_place (PzSidebar *self, guint count, guint total)
{
  g_autofree char *text =
      count > 1 ? g_strdup_printf (ngettext ("%u selected", "%u selected", count), count)
                /* Translators: which board of the pack is selected, as in "3 of 19". */
                : g_strdup_printf (_ ("%u of %u"), self->shown + 1, total);

  gtk_label_set_text (self->place, text);
}

static void
show_unreadable (PzSidebar *self, guint count)
{
  g_autofree char *text = g_strdup_printf (
      ngettext ("%u board could not be read. Saving keeps it as it is.",
                "%u boards could not be read. Saving keeps them as they are.", count),
      count);

  pz_label_show (self->notice, count > 0 ? text : NULL);
}

static void
follow_document (PzSidebar *self)
{
  PzDocument *document = pz_panel_get_editor (self)->document;
  const PzPack *pack = pz_document_get_pack (document);
  const guint selected = pz_document_get_selected (document);

  if (selected != self->shown)
    gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", selected);
  self->shown = selected;
  show_place (self, pz_document_get_chosen (document)->len, pz_pack_size (pack));
  show_unreadable (self, pack->unreadable->len);
  refresh_rows (self);
}

static void
attach (PzPanel *panel, PzEditor *editor)
{
  g_autoptr (GtkSelectionModel) model = pz_selection_model_new (editor);

  gtk_list_view_set_model (PZ_SIDEBAR (panel)->list, model);
  pz_editor_follow (editor->document, follow_document, panel);
  g_signal_connect_object (editor->live_check, "recorded", G_CALLBACK (refresh_rows), panel,
                           G_CONNECT_SWAPPED);
}

static void
pz_sidebar_finalize (GObject *object)
{
  g_hash_table_unref (PZ_SIDEBAR (object)->bound);
  G_OBJECT_CLASS (pz_sidebar_parent_class)->finalize (object);
}

static void
pz_sidebar_class_init (PzSidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pz_sidebar_finalize;
  PZ_PANEL_CLASS (klass)->attach = attach;
  gtk_widget_class_set_template_from_resource (widget_class, PZ_RESOURCE_PATH "/ui/sidebar.ui");
  gtk_widget_class_bind_template_child (widget_class, PzSidebar, list);
  gtk_widget_class_bind_template_child (widget_class, PzSidebar, menu);
  gtk_widget_class_bind_template_child (widget_class, PzSidebar, place);
  gtk_widget_class_bind_template_child (widget_class, PzSidebar, notice);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, unbind_row);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "win.delete", NULL);
}

static void
pz_sidebar_init (PzSidebar *self)
{
  self->bound = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  pz_list_view_steady_wheel (self->list);
  pz_drop_line_add (self->list, self->bound, self);
}
