#include "kinds/akari/generate/par-fit.h"

#include "kinds/akari/deduce/careless.h"
#include "kinds/akari/par.h"

/* Even on an easy board, par matters only if no more tries than this reach it. */
#define MOST_HITS 130

/* A glance at so few tries already shows most misfits, by how many share the best count. */
#define GLANCE_TRIES 25
#define MOST_GLANCE_HITS 16
static const guint least_glance_hits[PZ_GRADE_EXPERT + 1] = {
  [PZ_GRADE_EASY] = 6,
  [PZ_GRADE_MEDIUM] = 3,
};

static GArray *
play (PzAkariSetter *setter, const PzPuzzle *puzzle, guint tries)
{
  setter->work += (guint64) tries * pz_grid_area (puzzle->grid);
  return pz_akari_play_carelessly (puzzle, tries, setter->budget->cancellable);
}

static guint
fewest_bulbs (const GArray *histogram)
{
  guint bulbs = 0;

  while (bulbs < histogram->len && g_array_index (histogram, guint, bulbs) == 0)
    bulbs++;
  return bulbs;
}

static PzFit
glance (PzAkariSetter *setter, const PzPuzzle *puzzle, const PzAkariWish *wish)
{
  g_autoptr (GArray) histogram = play (setter, puzzle, GLANCE_TRIES);
  const guint hits = pz_akari_careless_hits (histogram, fewest_bulbs (histogram));

  if (hits < least_glance_hits[wish->hardest])
    return PZ_FIT_TOO_HARD;
  return hits > MOST_GLANCE_HITS ? PZ_FIT_TOO_EASY : PZ_FIT_RIGHT;
}

/* A try that spent its budget is a miss, but only one that ended shows a solution above par. */
static PzFit
fit_histogram (const PzAkariWish *wish, const GArray *histogram, guint par)
{
  const PzGrade grade = pz_akari_careless_grade (histogram, par);

  if (grade > wish->hardest)
    return PZ_FIT_TOO_HARD;
  if (grade < wish->easiest || histogram->len <= par + 1
      || pz_akari_careless_hits (histogram, par) > MOST_HITS)
    return PZ_FIT_TOO_EASY;
  return PZ_FIT_RIGHT;
}

/* The best try stands in for par until the board looks right, which saves most proofs. */
PzFit
pz_akari_judge_par (PzAkariSetter *setter, const PzGrid *grid, const PzAkariWish *wish)
{
  const PzBudget budget = pz_budget_silent (setter->budget);
  g_autoptr (PzPuzzle) puzzle = pz_puzzle_new (&pz_akari_kind, grid);
  g_autoptr (GArray) histogram = NULL;
  PzFit fit = glance (setter, puzzle, wish);
  guint par;

  if (fit != PZ_FIT_RIGHT)
    return fit;

  histogram = play (setter, puzzle, PZ_AKARI_CARELESS_TRIES);
  fit = fit_histogram (wish, histogram, fewest_bulbs (histogram));
  if (fit != PZ_FIT_RIGHT)
    return fit;

  par = pz_akari_proven_par (grid, &budget);
  return par == 0 ? PZ_FIT_UNPROVEN : fit_histogram (wish, histogram, par);
}
