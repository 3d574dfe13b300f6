#include "core/pack.h"

#include "core/kind.h"
#include "core/text.h"

static void
free_unreadable (gpointer data)
{
  PzUnreadable *unreadable = data;

  g_free (unreadable->json);
  g_free (unreadable);
}

PzPack *
pz_pack_new (void)
{
  PzPack *pack = g_atomic_rc_box_new0 (PzPack);

  pack->boards = g_ptr_array_new_with_free_func ((GDestroyNotify) pz_board_unref);
  pack->unreadable = g_ptr_array_new_with_free_func (free_unreadable);
  return pack;
}

static gpointer
share_board (gconstpointer board, gpointer unused)
{
  return pz_board_ref (board);
}

PzPack *
pz_pack_copy (const PzPack *pack)
{
  PzPack *copy = g_atomic_rc_box_new0 (PzPack);

  copy->title = g_strdup (pack->title);
  copy->bare = pack->bare;
  copy->boards = g_ptr_array_copy (pack->boards, share_board, NULL);
  copy->unreadable = g_ptr_array_ref (pack->unreadable);
  copy->members = pack->members != NULL ? g_ptr_array_ref (pack->members) : NULL;
  return copy;
}

PzPack *
pz_pack_ref (const PzPack *pack)
{
  return g_atomic_rc_box_acquire ((PzPack *) pack);
}

static void
clear_pack (gpointer data)
{
  PzPack *pack = data;

  g_free (pack->title);
  g_ptr_array_unref (pack->boards);
  g_ptr_array_unref (pack->unreadable);
  g_clear_pointer (&pack->members, g_ptr_array_unref);
}

void
pz_pack_unref (PzPack *pack)
{
  g_atomic_rc_box_release_full (pack, clear_pack);
}

void
pz_pack_add (PzPack *pack, const PzBoard *board)
{
  g_ptr_array_add (pack->boards, pz_board_ref (board));
}

void
pz_pack_replace (PzPack *pack, guint index, const PzBoard *board)
{
  PzBoard *old = g_ptr_array_index (pack->boards, index);

  g_ptr_array_index (pack->boards, index) = pz_board_ref (board);
  pz_board_unref (old);
}

void
pz_pack_add_unreadable (PzPack *pack, const char *json)
{
  PzUnreadable *unreadable = g_new (PzUnreadable, 1);

  *unreadable = (PzUnreadable){ pz_pack_size (pack), g_strdup (json) };
  g_ptr_array_add (pack->unreadable, unreadable);
}

void
pz_pack_foreach_entry (const PzPack *pack, PzPackEntryFunc visit, gpointer data)
{
  guint next = 0;

  for (guint i = 0; i < pack->unreadable->len; i++)
    {
      const PzUnreadable *unreadable = g_ptr_array_index (pack->unreadable, i);

      while (next < MIN (unreadable->position, pz_pack_size (pack)))
        visit (pz_pack_board (pack, next++), NULL, data);
      visit (NULL, unreadable->json, data);
    }
  while (next < pz_pack_size (pack))
    visit (pz_pack_board (pack, next++), NULL, data);
}

/* @taken maps each id, which it borrows, to the last number tried behind it, so a pack of twins
 * stays linear. */
static char *
claim_id (GHashTable *taken, const PzPuzzle *puzzle)
{
  g_autofree char *fingerprint = pz_puzzle_fingerprint (puzzle);
  g_autofree char *stem = g_strdup_printf ("%s-%.8s", puzzle->kind->name, fingerprint);
  gpointer twin;
  gpointer last;
  guint number;
  char *id = NULL;

  if (!g_hash_table_lookup_extended (taken, stem, &twin, &last))
    {
      g_hash_table_insert (taken, stem, GUINT_TO_POINTER (1));
      return g_steal_pointer (&stem);
    }

  for (number = GPOINTER_TO_UINT (last); id == NULL || g_hash_table_contains (taken, id);)
    {
      g_free (id);
      id = g_strdup_printf ("%s-%u", stem, ++number);
    }
  g_hash_table_insert (taken, twin, GUINT_TO_POINTER (number));
  g_hash_table_insert (taken, id, GUINT_TO_POINTER (1));
  return id;
}

static gboolean
lacks_an_id (const PzPack *pack)
{
  for (guint i = 0; i < pz_pack_size (pack); i++)
    if (pz_text_is_empty (pz_pack_board (pack, i)->id))
      return TRUE;
  return FALSE;
}

void
pz_pack_assign_ids (PzPack *pack)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);

  if (!lacks_an_id (pack))
    return;
  for (guint i = 0; i < pz_pack_size (pack); i++)
    if (!pz_text_is_empty (pz_pack_board (pack, i)->id))
      g_hash_table_insert (taken, pz_pack_board (pack, i)->id, GUINT_TO_POINTER (1));

  for (guint i = 0; i < pz_pack_size (pack); i++)
    if (pz_text_is_empty (pz_pack_board (pack, i)->id))
      {
        g_autoptr (PzBoard) named = pz_board_copy (pz_pack_board (pack, i));

        g_free (named->id);
        named->id = claim_id (taken, named->puzzle);
        named->id_is_assigned = TRUE;
        pz_pack_replace (pack, i, named);
      }
}
