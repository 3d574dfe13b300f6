#include "gui/selection-model.h"

static PzBoardList *
get_list (GtkSelectionModel *model)
{
  return PZ_BOARD_LIST (gtk_multi_selection_get_model (GTK_MULTI_SELECTION (model)));
}

static PzDocument *
get_document (GtkSelectionModel *model)
{
  return g_object_get_data (G_OBJECT (model), "pz-document");
}

static void choose_in_document (GtkSelectionModel *model);

static void
show_chosen (GtkSelectionModel *model)
{
  const GArray *chosen = pz_document_get_chosen (get_document (model));
  const guint count = g_list_model_get_n_items (G_LIST_MODEL (model));
  g_autoptr (GtkBitset) places = gtk_bitset_new_empty ();
  g_autoptr (GtkBitset) wanted = gtk_bitset_new_empty ();
  g_autoptr (GtkBitset) all = gtk_bitset_new_range (0, count);

  for (guint i = 0; i < chosen->len; i++)
    gtk_bitset_add (places, g_array_index (chosen, guint, i));
  for (guint position = 0; position < count; position++)
    if (gtk_bitset_contains (places, pz_board_list_get_place (get_list (model), position)))
      gtk_bitset_add (wanted, position);

  /* A chosen board that is not listed stays chosen. */
  g_signal_handlers_block_by_func (model, choose_in_document, NULL);
  gtk_selection_model_set_selection (model, wanted, all);
  g_signal_handlers_unblock_by_func (model, choose_in_document, NULL);
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  return (int) *(const guint *) a - (int) *(const guint *) b;
}

static void
choose_in_document (GtkSelectionModel *model)
{
  g_autoptr (GtkBitset) shown = gtk_selection_model_get_selection (model);
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (guint));
  GtkBitsetIter iter;
  guint position;

  for (gboolean more = gtk_bitset_iter_init_first (&iter, shown, &position); more;
       more = gtk_bitset_iter_next (&iter, &position))
    g_array_append_vals (places, &(guint){ pz_board_list_get_place (get_list (model), position) },
                         1);
  g_array_sort (places, compare_places);
  if (places->len > 0)
    pz_document_choose (get_document (model), &g_array_index (places, guint, 0), places->len);
  else
    show_chosen (model);
}

GtkSelectionModel *
pz_selection_model_new (PzDocument *document, PzBoardList *list)
{
  GtkSelectionModel *model =
      GTK_SELECTION_MODEL (gtk_multi_selection_new (G_LIST_MODEL (g_object_ref (list))));

  g_object_set_data_full (G_OBJECT (model), "pz-document", g_object_ref (document), g_object_unref);
  g_signal_connect (model, "selection-changed", G_CALLBACK (choose_in_document), NULL);
  pz_editor_follow (document, show_chosen, model);
  g_signal_connect_object (list, "rearranged", G_CALLBACK (show_chosen), model, G_CONNECT_SWAPPED);
  show_chosen (model);
  return model;
}
