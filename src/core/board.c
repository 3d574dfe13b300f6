#include "core/board.h"

#include <glib/gi18n.h>

#include "core/kind.h"
#include "core/settings.h"
#include "core/text.h"

PzBoard *
pz_board_new (const PzPuzzle *puzzle)
{
  PzBoard *board = g_atomic_rc_box_new0 (PzBoard);

  board->puzzle = pz_puzzle_ref (puzzle);
  board->effort = 1;
  return board;
}

PzBoard *
pz_board_copy (const PzBoard *board)
{
  PzBoard *copy = g_atomic_rc_box_dup (sizeof (PzBoard), (gpointer) board);

  pz_puzzle_ref (copy->puzzle);
  copy->saved_size = 0;
  copy->id = g_strdup (board->id);
  copy->title = g_strdup (board->title);
  copy->author = g_strdup (board->author);
  copy->notes = g_strdup (board->notes);
  copy->teaches = g_strdup (board->teaches);
  if (copy->members != NULL)
    g_ptr_array_ref (copy->members);
  return copy;
}

PzBoard *
pz_board_with_puzzle (const PzBoard *board, const PzPuzzle *puzzle)
{
  static const char *const derived[] = { "difficulty", "score", "hints", "generator" };
  PzBoard *edited = pz_board_copy (board);

  pz_puzzle_unref (edited->puzzle);
  edited->puzzle = pz_puzzle_ref (puzzle);
  edited->import_warning = NULL;
  for (gsize i = 0; i < G_N_ELEMENTS (derived); i++)
    pz_members_set (&edited->members, derived[i], NULL);
  for (const char *const *name = puzzle->kind->derived_members; name != NULL && *name != NULL;
       name++)
    pz_members_set (&edited->members, *name, NULL);
  pz_settings_drop_derived (&edited->members);
  return edited;
}

PzBoard *
pz_board_ref (const PzBoard *board)
{
  return g_atomic_rc_box_acquire ((PzBoard *) board);
}

static void
clear_board (gpointer data)
{
  PzBoard *board = data;

  pz_puzzle_unref (board->puzzle);
  g_free (board->id);
  g_free (board->title);
  g_free (board->author);
  g_free (board->notes);
  g_free (board->teaches);
  g_clear_pointer (&board->members, g_ptr_array_unref);
}

void
pz_board_unref (PzBoard *board)
{
  g_atomic_rc_box_release_full (board, clear_board);
}

const char *
pz_board_name (const PzBoard *board)
{
  if (!pz_text_is_empty (board->title))
    return board->title;
  return board->id != NULL ? board->id : "";
}

guint
pz_board_weight (const PzBoard *board)
{
  return pz_grid_area (board->puzzle->grid) * board->effort;
}

const char *const pz_role_names[] = { "level", "tutorial", "boss", NULL };

const char *
pz_role_title (PzRole role)
{
  static const char *const titles[] = { N_ ("Level"), N_ ("Tutorial"), N_ ("Boss") };

  return _ (titles[role]);
}
