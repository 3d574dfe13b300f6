#include "batch/input.h"

#include "core/text.h"

static void
append_entry (const PzBoard *board, const char *unreadable, gpointer merged)
{
  if (board != NULL)
    pz_pack_add (merged, board);
  else
    pz_pack_add_unreadable (merged, unreadable);
}

/* The ids that each file was given alone may clash. Those that a file states are never touched. */
static void
drop_clashing_ids (PzPack *merged)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < pz_pack_size (merged); i++)
    if (!pz_pack_board (merged, i)->id_is_assigned && pz_pack_board (merged, i)->id != NULL)
      g_hash_table_add (taken, pz_pack_board (merged, i)->id);

  for (guint i = 0; i < pz_pack_size (merged); i++)
    {
      const PzBoard *board = pz_pack_board (merged, i);
      g_autoptr (PzBoard) unnamed = NULL;

      if (!board->id_is_assigned || board->id == NULL || g_hash_table_add (taken, board->id))
        continue;
      unnamed = pz_board_copy (board);
      pz_text_replace (&unnamed->id, NULL);
      pz_pack_replace (merged, i, unnamed);
    }
}

static void
append_new_members (PzPack *merged, const PzPack *pack, GHashTable *names)
{
  for (guint i = 0; pack->members != NULL && i < pack->members->len; i++)
    {
      const PzMember *member = g_ptr_array_index (pack->members, i);

      if (g_hash_table_add (names, member->name))
        pz_members_append (merged->members, NULL, member->name, member->json);
    }
}

PzPack *
pz_input_merge (const PzInput *input)
{
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  PzPack *merged;

  if (input->sources->len == 1)
    return pz_pack_copy (pz_input_source (input, 0)->pack);

  merged = pz_pack_new ();
  merged->members = pz_members_new ();
  for (guint i = 0; i < input->sources->len; i++)
    {
      const PzPack *pack = pz_input_source (input, i)->pack;

      if (i == 0 || g_strcmp0 (merged->title, pack->title) != 0)
        pz_text_replace (&merged->title, i == 0 ? pack->title : NULL);
      pz_pack_foreach_entry (pack, append_entry, merged);
      append_new_members (merged, pack, names);
    }
  drop_clashing_ids (merged);
  pz_pack_assign_ids (merged);
  return merged;
}
