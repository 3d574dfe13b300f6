#include "formats/game/write/match.h"

#include "formats/game/path.h"
#include "formats/game/write/members.h"

static gboolean
have_same_grid (gconstpointer a, gconstpointer b)
{
  return pz_grid_equal (a, b);
}

static gconstpointer
key_of (const PzBoard *board, gboolean by_id)
{
  return by_id ? (gconstpointer) (board->id != NULL ? board->id : "") : board->puzzle->grid;
}

static void
match_by (const PzPack *old, const PzPack *edited, gboolean by_id, guint *matches,
          gboolean *is_taken)
{
  g_autoptr (GHashTable) places = by_id
                                      ? g_hash_table_new (g_str_hash, g_str_equal)
                                      : g_hash_table_new ((GHashFunc) pz_grid_hash, have_same_grid);

  for (guint i = pz_pack_size (old); i-- > 0;)
    if (!is_taken[i])
      g_hash_table_insert (places, (gpointer) key_of (pz_pack_board (old, i), by_id),
                           GUINT_TO_POINTER (i + 1));
  for (guint i = 0; i < pz_pack_size (edited); i++)
    {
      const guint place = GPOINTER_TO_UINT (
          g_hash_table_lookup (places, key_of (pz_pack_board (edited, i), by_id)));

      if (matches[i] == PZ_NO_MATCH && place > 0 && !is_taken[place - 1])
        {
          matches[i] = place - 1;
          is_taken[place - 1] = TRUE;
        }
    }
}

/* An id that was made up from the puzzle changes with the rules, and so is not the only way. */
guint *
pz_boards_match (const PzPack *old, const PzPack *edited)
{
  guint *matches = g_new (guint, pz_pack_size (edited));
  g_autofree gboolean *is_taken = g_new0 (gboolean, pz_pack_size (old));

  for (guint i = 0; i < pz_pack_size (edited); i++)
    matches[i] = PZ_NO_MATCH;
  match_by (old, edited, TRUE, matches, is_taken);
  match_by (old, edited, FALSE, matches, is_taken);
  for (guint i = 0; i < pz_pack_size (edited) && pz_pack_size (edited) == pz_pack_size (old); i++)
    if (matches[i] == PZ_NO_MATCH && !is_taken[i] && pz_pack_board (edited, i)->id_is_assigned
        && pz_pack_board (old, i)->id_is_assigned)
      matches[i] = i;
  return matches;
}

static gboolean
shows_new_cell (const PzLevels *levels, const PzNode *level, GHashTable *seen)
{
  const PzLayerFrame frame = pz_code_grid_read_frame (levels->tree, level, levels->mapping->fields);
  g_auto (PzJsonFault) fault = { 0 };
  g_autofree PzCodeGrid *coded =
      pz_code_grid_read (levels->tree, level, levels->mapping->grid.layers, frame, &fault);
  gboolean is_new = FALSE;

  for (PzCell cell = 0; coded != NULL && cell < pz_code_grid_area (coded); cell++)
    if (cell == 0 || coded->codes[cell].text != coded->codes[cell - 1].text)
      is_new |= g_hash_table_add (seen, pz_code_pattern (coded->codes[cell].text, NULL));
  return is_new;
}

static gboolean
shows_new_value (const PzLevels *levels, const PzNode *first, const PzNode *level, GHashTable *seen)
{
  g_autoptr (GPtrArray) fields = pz_level_other_fields (levels->tree, levels->mapping, first);
  gboolean is_new = FALSE;

  for (guint i = 0; i < fields->len; i++)
    {
      g_autofree char *path = pz_path_between (first, g_ptr_array_index (fields, i));

      if (!pz_nodes_equal (g_ptr_array_index (fields, i), pz_path_get (levels->tree, level, path)))
        is_new |= g_hash_table_add (seen, g_strconcat ("\n", path, NULL));
    }
  return is_new;
}

PzPack *
pz_boards_pick_telling (const PzGameDocument *document)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const PzNode *first = g_ptr_array_index (document->nodes, 0);
  const gboolean has_lists =
      first->parent
      != ((const PzNode *) g_ptr_array_index (document->nodes, document->nodes->len - 1))->parent;
  PzPack *few = pz_pack_new ();

  for (guint i = 0; i < document->nodes->len; i++)
    {
      const PzNode *level = g_ptr_array_index (document->nodes, i);
      const gboolean has_cell = shows_new_cell (&document->levels, level, seen);
      const gboolean has_value = shows_new_value (&document->levels, first, level, seen);

      if (i < 2 || has_cell || has_value || has_lists)
        pz_pack_add (few, pz_pack_board (document->pack, i));
    }
  return few;
}
