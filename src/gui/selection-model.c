#include "gui/selection-model.h"

static void
show_chosen (GtkSelectionModel *model, PzDocument *document)
{
  const GArray *chosen = pz_document_get_chosen (document);
  g_autoptr (GtkBitset) wanted = gtk_bitset_new_empty ();
  g_autoptr (GtkBitset) shown = gtk_selection_model_get_selection (model);
  g_autoptr (GtkBitset) all =
      gtk_bitset_new_range (0, pz_pack_size (pz_document_get_pack (document)));

  for (guint i = 0; i < chosen->len; i++)
    gtk_bitset_add (wanted, g_array_index (chosen, guint, i));
  if (!gtk_bitset_equals (wanted, shown))
    gtk_selection_model_set_selection (model, wanted, all);
}

static void
choose_in_document (GtkSelectionModel *model, guint position, guint count, PzDocument *document)
{
  g_autoptr (GtkBitset) shown = gtk_selection_model_get_selection (model);
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (guint));
  GtkBitsetIter iter;
  guint place;

  for (gboolean more = gtk_bitset_iter_init_first (&iter, shown, &place); more;
       more = gtk_bitset_iter_next (&iter, &place))
    g_array_append_val (places, place);
  if (places->len > 0)
    pz_document_choose (document, &g_array_index (places, guint, 0), places->len);
  else
    show_chosen (model, document);
}

GtkSelectionModel *
pz_selection_model_new (const PzEditor *editor)
{
  GtkSelectionModel *model =
      GTK_SELECTION_MODEL (gtk_multi_selection_new (G_LIST_MODEL (g_object_ref (editor->boards))));

  pz_editor_follow (editor->document, show_chosen, model);
  show_chosen (model, editor->document);
  g_signal_connect_object (model, "selection-changed", G_CALLBACK (choose_in_document),
                           editor->document, G_CONNECT_DEFAULT);
  return model;
}
