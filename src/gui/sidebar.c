#include "gui/sidebar.h"

#include <glib/gi18n.h>

#include "gui/board-row.h"
#include "gui/drop-line.h"
#include "gui/places.h"
#include "gui/widgets.h"

struct _PzSidebar
{
  PzPanel parent_instance;
  GtkListView *list;
  GtkSelectionModel *selection;
  GtkPopover *menu;
  GtkLabel *place;
  GtkLabel *notice;

  PzPlaces *places;
  GHashTable *bound; /* the GtkListItem that show a board */
  guint shown;       /* the selected board, as last heard */
  gboolean following;
};

G_DEFINE_FINAL_TYPE (PzSidebar, pz_sidebar, PZ_TYPE_PANEL)

static char *
describe (const PzBoard *board, const PzRecord *record)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) words = NULL;

  g_strv_builder_add (builder, board->draft ? _ ("Draft") : pz_role_title (board->role));
  if (record != NULL && record->grade != PZ_GRADE_NONE)
    g_strv_builder_add (builder, pz_grade_title (record->grade));
  words = g_strv_builder_end (builder);
  return g_strjoinv (" · ", words);
}

static void
refresh_row (PzSidebar *self, GtkListItem *item)
{
  const PzEditor *editor = pz_panel_get_editor (self);
  const PzPack *pack = pz_document_get_pack (editor->document);
  const guint position = gtk_list_item_get_position (item);

  if (position >= pz_pack_size (pack))
    return;

  const PzBoard *board = pz_pack_board (pack, position);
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
    gtk_selection_model_select_item (self->selection, gtk_list_item_get_position (item), TRUE);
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
select_in_document (PzSidebar *self)
{
  g_autoptr (GtkBitset) chosen = gtk_selection_model_get_selection (self->selection);

  if (self->following || gtk_bitset_contains (chosen, self->shown))
    return;
  if (gtk_bitset_is_empty (chosen))
    pz_sidebar_choose (self, self->shown, 1);
  else
    {
      self->shown = gtk_bitset_get_minimum (chosen);
      pz_document_select (pz_panel_get_editor (self)->document, self->shown);
    }
}

static void
show_place (PzSidebar *self)
{
  g_autoptr (GtkBitset) chosen = gtk_selection_model_get_selection (self->selection);
  const guint count = (guint) gtk_bitset_get_size (chosen);
  const guint total = g_list_model_get_n_items (G_LIST_MODEL (self->places));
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
  const gboolean moved =
      selected != self->shown
      || pz_pack_size (pack) != g_list_model_get_n_items (G_LIST_MODEL (self->places));

  self->following = TRUE;
  self->shown = selected;
  pz_places_set_length (self->places, pz_pack_size (pack));
  self->following = FALSE;
  if (moved && pz_pack_size (pack) > 0)
    pz_sidebar_choose (self, selected, 1);
  show_place (self);
  show_unreadable (self, pack->unreadable->len);
  refresh_rows (self);
}

static void
attach (PzPanel *panel, PzEditor *editor)
{
  pz_editor_follow (editor->document, follow_document, panel);
  g_signal_connect_object (editor->live_check, "recorded", G_CALLBACK (refresh_rows), panel,
                           G_CONNECT_SWAPPED);
}

static void
pz_sidebar_finalize (GObject *object)
{
  g_object_unref (PZ_SIDEBAR (object)->places);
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
  gtk_widget_class_bind_template_child (widget_class, PzSidebar, selection);
  gtk_widget_class_bind_template_child (widget_class, PzSidebar, menu);
  gtk_widget_class_bind_template_child (widget_class, PzSidebar, place);
  gtk_widget_class_bind_template_child (widget_class, PzSidebar, notice);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, unbind_row);
  gtk_widget_class_bind_template_callback (widget_class, select_in_document);
  gtk_widget_class_bind_template_callback (widget_class, show_place);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "win.delete", NULL);
}

static void
pz_sidebar_init (PzSidebar *self)
{
  self->places = pz_places_new ();
  self->bound = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  pz_list_view_steady_wheel (self->list);
  pz_drop_line_add (self->list, self->bound, self);
  gtk_multi_selection_set_model (GTK_MULTI_SELECTION (self->selection),
                                 G_LIST_MODEL (self->places));
}

GArray *
pz_sidebar_get_chosen (PzSidebar *self)
{
  g_autoptr (GtkBitset) selection = gtk_selection_model_get_selection (self->selection);
  GArray *chosen = g_array_new (FALSE, FALSE, sizeof (guint));
  GtkBitsetIter iter;
  guint place;

  for (gboolean more = gtk_bitset_iter_init_first (&iter, selection, &place); more;
       more = gtk_bitset_iter_next (&iter, &place))
    g_array_append_val (chosen, place);
  return chosen;
}

void
pz_sidebar_choose (PzSidebar *self, guint first, guint count)
{
  gtk_selection_model_select_range (self->selection, first, count, TRUE);
  gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", first);
}
