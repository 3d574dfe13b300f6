#include "editor/arrange.h"

#include "core/kind.h"
#include "core/text.h"
#include "formats/pack-size.h"

static PzPack *
copy_without_boards (const PzPack *pack)
{
  PzPack *copy = pz_pack_copy (pack);

  g_ptr_array_set_size (copy->boards, 0);
  return copy;
}

static void
add_range (PzPack *pack, const GPtrArray *boards, guint from, guint to)
{
  for (guint i = from; i < to; i++)
    pz_pack_add (pack, g_ptr_array_index (boards, i));
}

/* Random, so that a new board never inherits a game's key for a deleted one. */
static PzBoard *
copy_with_new_id (const PzBoard *board, GHashTable *taken)
{
  PzBoard *named = pz_board_copy (board);

  do
    {
      g_free (named->id);
      named->id = g_strdup_printf ("%s-%08x", board->puzzle->kind->name, g_random_int ());
    }
  while (g_hash_table_contains (taken, named->id));
  return named;
}

PzPack *
pz_arrange_insert (const PzPack *pack, guint place, const GPtrArray *boards, gboolean rename,
                   GError **error)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (PzPack) grown = NULL;

  for (guint i = 0; i < pz_pack_size (pack); i++)
    if (pz_pack_board (pack, i)->id != NULL)
      g_hash_table_add (taken, pz_pack_board (pack, i)->id);

  grown = copy_without_boards (pack);
  add_range (grown, pack->boards, 0, place);
  for (guint i = 0; i < boards->len; i++)
    {
      const PzBoard *board = g_ptr_array_index (boards, i);
      const gboolean needs_id =
          pz_text_is_empty (board->id) || (rename && g_hash_table_contains (taken, board->id));
      g_autoptr (PzBoard) named = needs_id ? copy_with_new_id (board, taken) : pz_board_ref (board);

      pz_pack_add (grown, named);
      g_hash_table_add (taken, named->id);
    }
  add_range (grown, pack->boards, place, pz_pack_size (pack));
  return pz_pack_fits (grown, error) ? g_steal_pointer (&grown) : NULL;
}

PzPack *
pz_arrange_remove (const PzPack *pack, const GArray *chosen)
{
  PzPack *rest = copy_without_boards (pack);
  guint from = 0;

  for (guint i = 0; i < chosen->len; i++)
    {
      add_range (rest, pack->boards, from, g_array_index (chosen, guint, i));
      from = g_array_index (chosen, guint, i) + 1;
    }
  add_range (rest, pack->boards, from, pz_pack_size (pack));
  return rest;
}

PzPack *
pz_arrange_pick (const PzPack *pack, const GArray *chosen)
{
  PzPack *picked = pz_pack_new ();

  picked->title = g_strdup (pack->title);
  picked->members = pack->members != NULL ? g_ptr_array_ref (pack->members) : NULL;
  for (guint i = 0; i < chosen->len; i++)
    pz_pack_add (picked, pz_pack_board (pack, g_array_index (chosen, guint, i)));
  return picked;
}

PzPack *
pz_arrange_move (const PzPack *pack, const GArray *chosen, guint place, guint *landed)
{
  g_autoptr (PzPack) moved = pz_arrange_pick (pack, chosen);
  g_autoptr (PzPack) rest = pz_arrange_remove (pack, chosen);
  PzPack *arranged = copy_without_boards (pack);

  *landed = place;
  for (guint i = 0; i < chosen->len; i++)
    *landed -= g_array_index (chosen, guint, i) < place;

  add_range (arranged, rest->boards, 0, *landed);
  add_range (arranged, moved->boards, 0, chosen->len);
  add_range (arranged, rest->boards, *landed, pz_pack_size (rest));
  return arranged;
}

PzPack *
pz_arrange_reorder (const PzPack *pack, const GArray *order, guint *followed)
{
  const guint from = *followed;
  PzPack *arranged = copy_without_boards (pack);

  for (guint i = 0; i < order->len; i++)
    {
      pz_pack_add (arranged, pz_pack_board (pack, g_array_index (order, guint, i)));
      if (g_array_index (order, guint, i) == from)
        *followed = i;
    }
  return arranged;
}
