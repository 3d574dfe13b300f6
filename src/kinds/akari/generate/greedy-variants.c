#include "kinds/akari/generate/greedy-variants.h"

#include "kinds/akari/deduce/greedy.h"
#include "kinds/akari/generate/closure.h"

#define SEED 2

/* Of so many tries with random choices, so many may end the other way. */
#define TRIES 30
#define MOST_EXCEPTIONS 7

static PzCell
choose_first (PzPlayout *playout, gpointer scan)
{
  return pz_pencil_marks_find_brightest (playout->pencil, *(const PzAkariScan *) scan);
}

/* Without the only-source technique, a try can end with a cell still dark. */
static gboolean
reaches (PzPlayout *playout, PzChooseFunc choose, gpointer data, guint par)
{
  return pz_playout_run (playout, choose, data) && playout->pencil->n_bulbs == par
         && pz_pencil_marks_find_unmet (playout->pencil, 0) == PZ_CELL_NONE;
}

static gboolean
do_scans_agree (PzPencilMarks *pencil, guint par, gboolean should_reach)
{
  g_auto (PzPlayout) playout = pz_playout_begin (pencil, SEED);
  gboolean agree = TRUE;

  for (PzAkariScan scan = 0; scan < PZ_AKARI_N_SCANS && agree; scan++)
    agree = reaches (&playout, choose_first, &scan, par) == should_reach;
  pz_pencil_marks_erase (pencil, playout.settled);
  return agree;
}

static gboolean
do_random_tries_agree (PzPencilMarks *pencil, guint par, gboolean should_reach)
{
  g_auto (PzPlayout) playout = pz_playout_begin (pencil, SEED);
  g_autofree PzCell *cells = g_new (PzCell, playout.n_cells);
  PzBestCells best = { cells };
  guint exceptions = 0;

  for (guint i = 0; i < TRIES && exceptions <= MOST_EXCEPTIONS; i++)
    exceptions += reaches (&playout, pz_choose_greedily, &best, par) != should_reach;
  return exceptions <= MOST_EXCEPTIONS;
}

gboolean
pz_akari_greedy_variants_agree (PzPencilMarks *pencil, const PzGrid *solution, guint par,
                                gboolean should_reach)
{
  gboolean agree;

  if (!do_scans_agree (pencil, par, should_reach))
    return FALSE;
  pz_akari_close (pencil, solution, PZ_AKARI_BY_WHAT_IF);
  if (!do_random_tries_agree (pencil, par, should_reach))
    return FALSE;
  /* The last player misses par on any large board, however easy. */
  if (should_reach)
    return TRUE;

  pz_pencil_marks_erase (pencil, 0);
  pencil->clues_only = TRUE;
  pz_pencil_marks_settle (pencil);
  agree = do_random_tries_agree (pencil, par, FALSE);
  pencil->clues_only = FALSE;
  return agree;
}
