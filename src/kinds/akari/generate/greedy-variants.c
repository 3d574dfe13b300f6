#include "kinds/akari/generate/greedy-variants.h"

#include "kinds/akari/deduce/greedy.h"
#include "kinds/akari/generate/closure.h"

#define SEED 2

/* Of so many tries with random choices, so many may end the other way. */
#define TRIES 40
#define MOST_EXCEPTIONS 10

static PzCell
choose_first (PzPlayout *playout, gpointer scan)
{
  return pz_pencil_marks_find_brightest (playout->pencil, *(const PzScan *) scan);
}

static gboolean
reaches (PzPlayout *playout, PzChooseFunc choose, gpointer data, guint par)
{
  return pz_playout_run (playout, choose, data) && playout->pencil->n_bulbs == par;
}

gboolean
pz_akari_greedy_variants_agree (PzPencilMarks *pencil, const PzGrid *solution, guint par,
                                gboolean should_reach)
{
  g_auto (PzPlayout) playout = pz_playout_begin (pencil, SEED);
  g_autofree PzCell *cells = g_new (PzCell, playout.n_cells);
  PzBestCells best = { cells };
  guint exceptions = 0;

  for (PzScan scan = 0; scan < PZ_N_SCANS; scan++)
    if (reaches (&playout, choose_first, &scan, par) != should_reach)
      return FALSE;

  pz_pencil_marks_erase (pencil, playout.settled);
  pz_akari_close (pencil, solution, PZ_AKARI_BY_WHAT_IF);
  if (pencil->n_marks == playout.settled)
    return TRUE;

  playout.settled = pencil->n_marks;
  for (guint i = 0; i < TRIES && exceptions <= MOST_EXCEPTIONS; i++)
    exceptions += reaches (&playout, pz_choose_greedily, &best, par) != should_reach;
  return exceptions <= MOST_EXCEPTIONS;
}
