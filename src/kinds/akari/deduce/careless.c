#include "kinds/akari/deduce/careless.h"

#include "kinds/akari/deduce/playout.h"

#define SEED 1

static PzCell
choose_at_random (PzPlayout *playout, gpointer data)
{
  for (;;)
    {
      const guint chosen = pz_rng_between (&playout->rng, playout->drawn, playout->n_cells - 1);
      const PzCell cell = playout->cells[chosen];

      playout->cells[chosen] = playout->cells[playout->drawn];
      playout->cells[playout->drawn] = cell;
      if (pz_pencil_marks_is_open (playout->pencil, cell))
        return cell;
      playout->drawn++;
    }
}

static void
play_all (PzPencilMarks *pencil, PzCarelessGoOnFunc go_on, gpointer data, GArray *histogram)
{
  g_auto (PzPlayout) playout = pz_playout_begin (pencil, SEED);

  for (guint tries = 0; tries < PZ_AKARI_CARELESS_TRIES && go_on (histogram, tries, data); tries++)
    if (pz_playout_run (&playout, choose_at_random, NULL))
      pz_tries_count (histogram, pencil->n_bulbs);
}

GArray *
pz_akari_play_carelessly_while (const PzPuzzle *puzzle, PzCarelessGoOnFunc go_on, gpointer data)
{
  g_autoptr (PzGrid) grid = pz_grid_turn (puzzle->grid, pz_puzzle_canonical_turn (puzzle));
  g_autoptr (PzPencilMarks) pencil = pz_pencil_marks_new (grid);
  GArray *histogram = g_array_new (FALSE, TRUE, sizeof (guint));

  if (pz_pencil_marks_settle (pencil))
    play_all (pencil, go_on, data, histogram);
  return histogram;
}

static gboolean
is_not_cancelled (const GArray *histogram, guint tries, gpointer cancellable)
{
  return !g_cancellable_is_cancelled (cancellable);
}

GArray *
pz_akari_play_carelessly (const PzPuzzle *puzzle, GCancellable *cancellable)
{
  return pz_akari_play_carelessly_while (puzzle, is_not_cancelled, cancellable);
}
