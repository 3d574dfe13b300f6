#include "gui/sidebar.h"
#include "core/authoring.h"

#include <glib/gi18n.h>

#include "gui/board-row.h"
#include "gui/list-gestures.h"
#include "gui/selection-model.h"
#include "gui/widgets.h"

struct _PzSidebar
{
  PzPanel parent_instance;
  GtkListView *list;
  GtkPopoverMenu *menu;
  GtkMenuButton *menu_button;
  GtkLabel *place;
  GtkLabel *notice;

  GHashTable *bound; /* the GtkListItem that show a board */
  guint shown;       /* the selected board, at the last change */
};

G_DEFINE_FINAL_TYPE (PzSidebar, pz_sidebar, PZ_TYPE_PANEL)

/* Most boards are levels, so the room goes to their par, where the player is after that. */
static char *
describe (const PzBoard *board, const PzRecord *record)
{
  const PzKind *kind = board->puzzle->kind;
  const PzReport *report = record != NULL ? record->report : NULL;
  g_autofree char *rating = record != NULL ? pz_rating_describe (&record->rating) : NULL;
  g_autofree char *par = report != NULL && kind->target != NULL && kind->target (board->puzzle)
                             ? pz_report_summarise (report, PZ_SUMMARY_SHORT)
                             : NULL;

  if (report != NULL && kind->authoring->invite (board->puzzle, report) != NULL)
    return g_strdup (_ ("Unfinished"));
  if (report != NULL && pz_report_verdict (report) == PZ_VERDICT_REJECTED && !board->draft)
    return g_strdup (pz_finding_code_title (
        ((const PzFinding *) g_ptr_array_index (report->findings, 0))->code));
  if (rating != NULL && board->role == PZ_ROLE_LEVEL && !board->draft)
    return g_strjoin (" · ", rating, par, NULL);
  return g_strjoin (" · ", board->draft ? _ ("Draft") : pz_role_title (board->role), rating, NULL);
}

static void
refresh_row (PzSidebar *self, GtkListItem *item)
{
  const PzEditor *editor = pz_panel_get_editor (self);
  const guint place = gtk_list_item_get_position (item);
  const PzBoard *board = pz_board_item_get_board (gtk_list_item_get_item (item));
  g_autoptr (PzReport) report = pz_overview_make_report (editor->overview, place);
  g_autofree char *heading = pz_board_heading (board);
  g_autofree char *number = g_strdup_printf ("%u", place + 1);
  g_autofree char *detail = describe (board, pz_live_check_find (editor->live_check, board));

  pz_board_row_show (PZ_BOARD_ROW (gtk_list_item_get_child (item)), board->puzzle, report,
                     &(PzBoardRowTexts){ number, heading, detail });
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
  g_autoptr (GtkSelectionModel) model = pz_selection_model_new (editor->document, editor->boards);

  gtk_list_view_set_model (PZ_SIDEBAR (panel)->list, model);
  pz_editor_follow (editor->document, follow_document, panel);
  pz_editor_follow (editor->pack_check, refresh_rows, panel);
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
  gtk_widget_class_bind_template_child (widget_class, PzSidebar, menu_button);
  gtk_widget_class_bind_template_child (widget_class, PzSidebar, place);
  gtk_widget_class_bind_template_child (widget_class, PzSidebar, notice);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "win.delete", NULL);
}

static void
pz_sidebar_init (PzSidebar *self)
{
  self->bound = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  pz_list_view_set_up (self->list, PZ_TYPE_BOARD_ROW, G_CALLBACK (bind_row), self);
  g_signal_connect_object (gtk_list_view_get_factory (self->list), "unbind",
                           G_CALLBACK (unbind_row), self, G_CONNECT_SWAPPED);
  pz_list_gestures_add (self->list, self->bound, self->menu);
  gtk_menu_button_set_menu_model (self->menu_button, pz_board_menu ());
}
