#include "core/puzzle.h"

#include "core/kind.h"

PzPuzzle *
pz_puzzle_new (const PzKind *kind, const PzGrid *grid)
{
  PzPuzzle *puzzle = g_atomic_rc_box_dup (kind->puzzle_size, (gpointer) kind->defaults);

  puzzle->kind = kind;
  puzzle->grid = pz_grid_ref (grid);
  return puzzle;
}

PzPuzzle *
pz_puzzle_copy (const PzPuzzle *puzzle)
{
  PzPuzzle *copy = g_atomic_rc_box_dup (puzzle->kind->puzzle_size, (gpointer) puzzle);

  pz_grid_ref (copy->grid);
  pz_grid_ref (copy->solution);
  if (copy->unread_solution.json != NULL)
    {
      g_ref_string_acquire (copy->unread_solution.json);
      g_ref_string_acquire (copy->unread_solution.reason);
    }
  if (copy->kind->unshare != NULL)
    copy->kind->unshare (copy);
  return copy;
}

void
pz_puzzle_set_solution (PzPuzzle *puzzle, const PzGrid *solution)
{
  pz_grid_replace (&puzzle->solution, solution);
  g_clear_pointer (&puzzle->unread_solution.json, g_ref_string_release);
  g_clear_pointer (&puzzle->unread_solution.reason, g_ref_string_release);
}

static void
turn_in_place (PzGrid **slot, PzTurn turn)
{
  g_autoptr (PzGrid) turned = *slot != NULL ? pz_grid_turn (*slot, turn) : NULL;

  pz_grid_replace (slot, turned);
}

PzPuzzle *
pz_puzzle_turn (const PzPuzzle *puzzle, PzTurn turn)
{
  PzPuzzle *turned = pz_puzzle_copy (puzzle);

  turn_in_place (&turned->grid, turn);
  turn_in_place (&turned->solution, turn);
  return turned;
}

PzPuzzle *
pz_puzzle_ref (const PzPuzzle *puzzle)
{
  return g_atomic_rc_box_acquire ((PzPuzzle *) puzzle);
}

static void
clear_puzzle (gpointer data)
{
  PzPuzzle *puzzle = data;

  if (puzzle->kind->clear != NULL)
    puzzle->kind->clear (puzzle);
  pz_grid_unref (puzzle->grid);
  pz_puzzle_set_solution (puzzle, NULL);
}

void
pz_puzzle_unref (PzPuzzle *puzzle)
{
  g_atomic_rc_box_release_full (puzzle, clear_puzzle);
}

gboolean
pz_puzzle_equal (const PzPuzzle *a, const PzPuzzle *b)
{
  return a == b
         || (a->kind == b->kind && pz_grid_equal (a->grid, b->grid)
             && pz_grid_equal (a->solution, b->solution)
             && g_strcmp0 (a->unread_solution.json, b->unread_solution.json) == 0
             && a->kind->equal (a, b));
}

const char *
pz_puzzle_target (const PzPuzzle *puzzle)
{
  return puzzle->kind->target != NULL ? puzzle->kind->target (puzzle) : NULL;
}

PzTurn
pz_puzzle_canonical_turn (const PzPuzzle *puzzle)
{
  PzTurn best = PZ_TURN_NONE;

  for (PzTurn turn = PZ_TURN_NONE + 1; turn < PZ_N_TURNS; turn++)
    if (pz_kind_allows_turn (puzzle->kind, turn)
        && pz_grid_turn_sorts_before (puzzle->grid, turn, best))
      best = turn;
  return best;
}

char *
pz_puzzle_fingerprint (const PzPuzzle *puzzle)
{
  g_autoptr (PzGrid) grid = pz_grid_turn (puzzle->grid, pz_puzzle_canonical_turn (puzzle));
  g_autoptr (GString) text = g_string_new (puzzle->kind->name);

  for (guint row = 0; row < grid->height; row++)
    {
      g_string_append_c (text, '\n');
      pz_kind_append_row (puzzle->kind, grid, row, text);
    }
  g_string_append_c (text, '\n');
  puzzle->kind->spell_rules (puzzle, text);
  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, text->str, (gssize) text->len);
}
