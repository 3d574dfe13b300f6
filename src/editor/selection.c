#include "editor/selection.h"

#include "editor/arrange.h"
#include "formats/file-limit.h"
#include "formats/pack-size.h"
#include "playtest/results.h"

static guint
first_place (PzDocument *document)
{
  return g_array_index (pz_document_get_chosen (document), guint, 0);
}

static guint
place_after (PzDocument *document)
{
  const GArray *chosen = pz_document_get_chosen (document);

  return chosen->len > 0 ? g_array_index (chosen, guint, chosen->len - 1) + 1 : 0;
}

static void
choose_run (PzDocument *document, guint first, guint count)
{
  g_autofree guint *places = g_new (guint, count);

  for (guint i = 0; i < count; i++)
    places[i] = first + i;
  if (count > 0)
    pz_document_choose (document, places, count);
}

static void
set_pack_and_choose (PzDocument *document, const PzPack *pack, guint first, guint count)
{
  pz_document_set_pack (document, pack, first, NULL);
  choose_run (document, first, count);
}

void
pz_selection_choose_all (PzDocument *document)
{
  choose_run (document, 0, pz_pack_size (pz_document_get_pack (document)));
}

PzPack *
pz_selection_pick (PzDocument *document)
{
  PzPack *picked =
      pz_arrange_pick (pz_document_get_pack (document), pz_document_get_chosen (document));

  pz_results_remove_all (picked);
  return picked;
}

gboolean
pz_selection_insert (PzDocument *document, const GPtrArray *boards, gboolean rename, GError **error)
{
  const guint place = place_after (document);
  g_autoptr (PzPack) grown =
      pz_arrange_insert (pz_document_get_pack (document), place, boards, rename, error);

  if (grown != NULL)
    set_pack_and_choose (document, grown, place, boards->len);
  return grown != NULL;
}

void
pz_selection_delete (PzDocument *document)
{
  g_autoptr (PzPack) rest =
      pz_arrange_remove (pz_document_get_pack (document), pz_document_get_chosen (document));

  pz_document_set_pack (document, rest, first_place (document), NULL);
}

void
pz_selection_move_before (PzDocument *document, guint place)
{
  const PzPack *pack = pz_document_get_pack (document);
  const GArray *chosen = pz_document_get_chosen (document);
  guint landed;
  g_autoptr (PzPack) arranged =
      pz_arrange_move (pack, chosen, MIN (place, pz_pack_size (pack)), &landed);

  if (landed != first_place (document) || landed + chosen->len != place_after (document))
    set_pack_and_choose (document, arranged, landed, chosen->len);
}

void
pz_selection_move_up (PzDocument *document)
{
  pz_selection_move_before (document, MAX (first_place (document), 1) - 1);
}

void
pz_selection_move_down (PzDocument *document)
{
  pz_selection_move_before (document, place_after (document) + 1);
}

void
pz_selection_edit (PzDocument *document, PzBoardEditFunc edit, gconstpointer data,
                   const char *gesture)
{
  const GArray *chosen = pz_document_get_chosen (document);
  g_autoptr (PzPack) pack = pz_pack_copy (pz_document_get_pack (document));
  gsize edited_size = 0;

  /* Past the limit the edit will be refused, and going on could use up the memory. */
  for (guint i = 0; i < chosen->len && edited_size <= PZ_MAX_FILE_SIZE; i++)
    {
      const guint place = g_array_index (chosen, guint, i);
      g_autoptr (PzBoard) edited = edit (pz_pack_board (pack, place), i, data);

      if (edited == NULL)
        continue;
      pz_pack_replace (pack, place, edited);
      edited_size += pz_board_saved_size (edited);
    }
  if (edited_size > 0)
    pz_document_set_pack (document, pack, pz_document_get_selected (document), gesture);
}

gboolean
pz_selection_replace (PzDocument *document, GHashTable *replacements)
{
  g_autoptr (PzPack) pack = pz_pack_copy (pz_document_get_pack (document));
  gboolean changed = FALSE;

  for (guint place = 0; place < pz_pack_size (pack); place++)
    {
      const PzBoard *replacement = g_hash_table_lookup (replacements, pz_pack_board (pack, place));

      if (replacement != NULL)
        pz_pack_replace (pack, place, replacement);
      changed |= replacement != NULL;
    }
  return changed
         && pz_document_set_pack (document, pack, pz_document_get_selected (document), NULL);
}
