#include "gui/overview/table.h"

#include <glib/gi18n.h>

#include "gui/board-row.h"
#include "gui/list-gestures.h"
#include "gui/selection-model.h"
#include "gui/thumbnail.h"
#include "gui/verdict-icon.h"
#include "gui/widgets.h"

#define THUMBNAIL_SIZE 36

/* In characters. */
#define LEAST_FREE_TEXT 8
#define MOST_FREE_TEXT 20

struct _PzBoardTable
{
  PzPanel parent_instance;
  GtkColumnView *view;
  GtkPopoverMenu *menu;
  GtkEventController *drag;

  GHashTable *thumbnails; /* the bound GtkListItem of that column */
  GHashTable *cells;      /* from those of the others to their PzOverviewColumn */
  guint shown;            /* the selected board, at the last change */
};

G_DEFINE_FINAL_TYPE (PzBoardTable, pz_board_table, PZ_TYPE_PANEL)

static G_DEFINE_QUARK (pz_column, column);

static PzOverview *
get_overview (PzBoardTable *self)
{
  return pz_panel_get_editor (self)->overview;
}

/* GTK 4.8 scrolls only through the list inside. */
static GtkWidget *
get_list (const PzBoardTable *self)
{
  return gtk_widget_get_last_child (GTK_WIDGET (self->view));
}

static PzOverviewRow
row_of (PzBoardTable *self, GtkListItem *item)
{
  return pz_overview_get_row (get_overview (self),
                              pz_board_item_get_place (gtk_list_item_get_item (item)));
}

static void
show_cell (gpointer item, gpointer data, gpointer table)
{
  const PzOverviewColumn *column = data;
  const PzOverviewRow row = row_of (table, item);
  GtkWidget *label = gtk_list_item_get_child (item);
  g_autofree char *text = column->describe (&row);

  if (column->flags & PZ_COLUMN_VERDICT)
    {
      pz_verdict_icon_show_in_list (GTK_IMAGE (gtk_widget_get_first_child (label)),
                                    row.board->puzzle, row.report);
      label = gtk_widget_get_last_child (label);
    }
  if (g_strcmp0 (gtk_label_get_text (GTK_LABEL (label)), text != NULL ? text : "") != 0)
    gtk_label_set_text (GTK_LABEL (label), text != NULL ? text : "");
}

static void
show_thumbnail (gpointer item, gpointer unused, gpointer table)
{
  const PzBoard *board = row_of (table, item).board;
  GtkWidget *thumbnail = gtk_list_item_get_child (item);
  GtkWidget *cell = gtk_widget_get_parent (thumbnail);
  g_autofree char *heading = pz_board_heading (board);

  pz_thumbnail_show (PZ_THUMBNAIL (thumbnail), board->puzzle, NULL);
  if (cell != NULL && gtk_widget_get_parent (cell) != NULL)
    pz_widget_set_accessible_name (gtk_widget_get_parent (cell), heading);
}

static gboolean
explain_cell (GtkListItem *item, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip,
              GtkWidget *cell)
{
  PzBoardTable *self = PZ_BOARD_TABLE (gtk_widget_get_ancestor (cell, PZ_TYPE_BOARD_TABLE));
  const PzOverviewColumn *column = g_hash_table_lookup (self->cells, item);
  const PzOverviewRow row = column != NULL ? row_of (self, item) : (PzOverviewRow){ 0 };
  g_autofree char *text = column != NULL ? column->explain (&row) : NULL;

  gtk_tooltip_set_text (tooltip, text);
  return text != NULL;
}

static GtkWidget *
new_cell (const PzOverviewColumn *column)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "single-line-mode", TRUE, "xalign", 0.0, NULL);
  GtkWidget *box;

  pz_widget_set_class (label, "numeric", TRUE);
  pz_widget_set_class (label, "tone-error", (column->flags & PZ_COLUMN_ALERT) != 0);
  if (column->flags & (PZ_COLUMN_FREE_TEXT | PZ_COLUMN_VERDICT))
    g_object_set (
        label, "width-chars", LEAST_FREE_TEXT, "max-width-chars", MOST_FREE_TEXT, "ellipsize",
        column->flags & PZ_COLUMN_VERDICT ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_MIDDLE, NULL);
  if (!(column->flags & PZ_COLUMN_VERDICT))
    return label;

  box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_box_append (GTK_BOX (box), gtk_image_new ());
  gtk_box_append (GTK_BOX (box), label);
  return box;
}

static void
set_up_cell (GObject *factory, GtkListItem *item)
{
  const PzOverviewColumn *column = g_object_get_qdata (factory, column_quark ());
  GtkWidget *cell = column != NULL ? new_cell (column)
                                   : g_object_new (PZ_TYPE_THUMBNAIL, "width-request",
                                                   THUMBNAIL_SIZE, "height-request", THUMBNAIL_SIZE,
                                                   "halign", GTK_ALIGN_CENTER, NULL);

  if (column != NULL && column->explain != NULL)
    {
      gtk_widget_set_has_tooltip (cell, TRUE);
      g_signal_connect_object (cell, "query-tooltip", G_CALLBACK (explain_cell), item,
                               G_CONNECT_SWAPPED);
    }
  gtk_list_item_set_child (item, cell);
}

static void
bind_cell (GObject *factory, GtkListItem *item, PzBoardTable *self)
{
  gpointer column = g_object_get_qdata (factory, column_quark ());

  g_hash_table_insert (column != NULL ? self->cells : self->thumbnails, item, column);
  (column != NULL ? show_cell : show_thumbnail) (item, column, self);
}

static void
unbind_cell (PzBoardTable *self, GtkListItem *item)
{
  g_hash_table_remove (self->cells, item);
  g_hash_table_remove (self->thumbnails, item);
}

/* GTK 4.8 does not tell which column it sorts by, so its sorter is given a question to fill in. */
static int
name_column (gconstpointer question, gconstpointer other, gpointer column)
{
  g_object_set_qdata (G_OBJECT (question), column_quark (), column);
  return -1;
}

static void
follow_sorter (PzBoardTable *self)
{
  g_autoptr (GObject) question = g_object_new (G_TYPE_OBJECT, NULL);
  const GtkOrdering order =
      gtk_sorter_compare (gtk_column_view_get_sorter (self->view), question, self);
  const PzOverviewColumn *column = g_object_get_qdata (question, column_quark ());
  const gboolean as_in_pack =
      column == NULL || (column == pz_overview_columns && order == GTK_ORDERING_SMALLER);

  pz_overview_set_order (get_overview (self), as_in_pack ? NULL : column,
                         order == GTK_ORDERING_LARGER);
  /* Between two sorted rows there is no one place in the pack. */
  gtk_event_controller_set_propagation_phase (self->drag,
                                              as_in_pack ? GTK_PHASE_BUBBLE : GTK_PHASE_NONE);
}

/* A NULL @column is the thumbnails'. */
static void
add_column (PzBoardTable *self, const PzOverviewColumn *column)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkColumnViewColumn) shown =
      gtk_column_view_column_new (column != NULL ? _ (column->title) : NULL, factory);

  g_object_set_qdata (G_OBJECT (factory), column_quark (), (gpointer) column);
  g_signal_connect (factory, "setup", G_CALLBACK (set_up_cell), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_cell), self);
  g_signal_connect_swapped (factory, "unbind", G_CALLBACK (unbind_cell), self);
  if (column != NULL)
    {
      g_autoptr (GtkSorter) sorter =
          GTK_SORTER (gtk_custom_sorter_new (name_column, (gpointer) column, NULL));

      g_object_set (shown, "sorter", sorter, "resizable", TRUE, "expand",
                    (column->flags & (PZ_COLUMN_FREE_TEXT | PZ_COLUMN_VERDICT)) != 0, NULL);
    }
  g_object_set_qdata (G_OBJECT (shown), column_quark (), (gpointer) column);
  gtk_column_view_append_column (self->view, shown);
}

static void
show_columns (PzBoardTable *self)
{
  const GArray *tested = pz_overview_get_tested (get_overview (self));
  GListModel *columns = gtk_column_view_get_columns (self->view);

  for (guint i = 0; i < g_list_model_get_n_items (columns); i++)
    {
      g_autoptr (GtkColumnViewColumn) shown = g_list_model_get_item (columns, i);
      const PzOverviewColumn *column = g_object_get_qdata (G_OBJECT (shown), column_quark ());

      if (column != NULL && (column->flags & PZ_COLUMN_TESTERS))
        gtk_column_view_column_set_visible (shown, tested != NULL && tested->len > 0);
    }
}

static void
show_rows (PzBoardTable *self)
{
  show_columns (self);
  g_hash_table_foreach (self->cells, show_cell, self);
  g_hash_table_foreach (self->thumbnails, show_thumbnail, self);
}

static void
scroll_to_selected (PzBoardTable *self)
{
  const guint position =
      pz_board_list_find (pz_overview_get_list (get_overview (self)), self->shown);

  if (position != G_MAXUINT)
    gtk_widget_activate_action (get_list (self), "list.scroll-to-item", "u", position);
}

static void
follow_document (PzBoardTable *self)
{
  const guint before = self->shown;

  self->shown = pz_document_get_selected (pz_panel_get_editor (self)->document);
  if (self->shown != before)
    scroll_to_selected (self);
}

static void
open_row (PzBoardTable *self, guint position)
{
  pz_document_select (
      pz_panel_get_editor (self)->document,
      pz_board_list_get_place (pz_overview_get_list (get_overview (self)), position));
  gtk_widget_activate_action (GTK_WIDGET (self), "win.mode", "s", "edit");
}

void
pz_board_table_focus (PzBoardTable *self)
{
  GHashTableIter iter;
  gpointer item;

  scroll_to_selected (self);
  g_hash_table_iter_init (&iter, self->thumbnails);
  while (g_hash_table_iter_next (&iter, &item, NULL))
    if (row_of (self, item).place == self->shown)
      {
        /* The focus binds other rows, which ends the iteration. */
        gtk_widget_grab_focus (
            gtk_widget_get_parent (gtk_widget_get_parent (gtk_list_item_get_child (item))));
        return;
      }
}

static void
attach (PzPanel *panel, PzEditor *editor)
{
  PzBoardTable *self = PZ_BOARD_TABLE (panel);
  g_autoptr (GtkSelectionModel) model =
      pz_selection_model_new (editor->document, pz_overview_get_list (editor->overview));

  gtk_column_view_set_model (self->view, model);
  pz_editor_follow (editor->overview, show_rows, self);
  pz_editor_follow (editor->document, follow_document, self);
  pz_editor_follow (gtk_column_view_get_sorter (self->view), follow_sorter, self);
}

/* The view changes its sorter as it is taken apart. */
static void
pz_board_table_dispose (GObject *object)
{
  PzBoardTable *self = PZ_BOARD_TABLE (object);

  if (self->view != NULL)
    g_signal_handlers_disconnect_by_data (gtk_column_view_get_sorter (self->view), self);
  self->view = NULL;
  G_OBJECT_CLASS (pz_board_table_parent_class)->dispose (object);
}

static void
pz_board_table_finalize (GObject *object)
{
  g_hash_table_unref (PZ_BOARD_TABLE (object)->thumbnails);
  g_hash_table_unref (PZ_BOARD_TABLE (object)->cells);
  G_OBJECT_CLASS (pz_board_table_parent_class)->finalize (object);
}

static void
pz_board_table_class_init (PzBoardTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pz_board_table_dispose;
  G_OBJECT_CLASS (klass)->finalize = pz_board_table_finalize;
  PZ_PANEL_CLASS (klass)->attach = attach;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PZ_RESOURCE_PATH "/ui/overview/table.ui");
  gtk_widget_class_bind_template_child (widget_class, PzBoardTable, view);
  gtk_widget_class_bind_template_child (widget_class, PzBoardTable, menu);
  gtk_widget_class_bind_template_callback (widget_class, open_row);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "win.delete", NULL);
}

static void
pz_board_table_init (PzBoardTable *self)
{
  self->thumbnails = g_hash_table_new (NULL, NULL);
  self->cells = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  for (const PzOverviewColumn *column = pz_overview_columns; column->title != NULL; column++)
    {
      add_column (self, column);
      if (column == pz_overview_columns)
        add_column (self, NULL);
    }
  pz_list_view_steady_wheel (GTK_LIST_VIEW (get_list (self)));
  self->drag = pz_list_gestures_add (GTK_LIST_VIEW (get_list (self)), self->thumbnails, self->menu);
}
