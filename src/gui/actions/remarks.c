#include "gui/actions/remarks.h"

static const char board_key[] = "pz-board";

static void
go_to_remark (PzWindow *self, GtkWidget *row)
{
  PzDocument *document = pz_window_get_document (self);
  guint place;

  if (g_ptr_array_find (pz_document_get_pack (document)->boards,
                        g_object_get_data (G_OBJECT (row), board_key), &place))
    pz_document_select (document, place);
  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (row)));
}

void
pz_notice_add_remark (PzWindow *self, PzNotice *notice, const PzBoard *board, const char *title,
                      const char *message)
{
  AdwActionRow *row = pz_notice_add (notice, title, message);

  if (row == NULL)
    return;
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  g_object_set_data_full (G_OBJECT (row), board_key, pz_board_ref (board),
                          (GDestroyNotify) pz_board_unref);
  g_signal_connect_object (row, "activated", G_CALLBACK (go_to_remark), self, G_CONNECT_SWAPPED);
}
