#include "kinds/akari/generate/version-1/par-fit.h"

#include "kinds/akari/deduce/careless.h"
#include "kinds/akari/deduce/playout.h"
#include "kinds/akari/par.h"

/* Even on an easy board, par matters only if no more tries than this reach it. */
#define MOST_HITS 130

/* A board that misses its share by more than so many tries is dropped without playing on. */
#define LEEWAY 1

/* And so is one on which, after so many tries, more than these share the best count. */
#define EARLY_TRIES 25
#define MOST_EARLY_HITS 16

typedef struct
{
  PzAkariClueContext *context;
  const PzAkariClueTarget *target;
  guint area;
  PzFit fit;
} Sampling;

/* The first release's grades: the least share of careless tries at par, in percent. */
static const guint least_share[] = {
  [PZ_GRADE_EASY] = 25,
  [PZ_GRADE_MEDIUM] = 10,
  [PZ_GRADE_HARD] = 2,
  [PZ_GRADE_EXPERT] = 0,
};

static PzGrade
grade_by_hits (guint hits)
{
  PzGrade grade = PZ_GRADE_EASY;

  while (hits * 100 < least_share[grade] * PZ_AKARI_CARELESS_TRIES)
    grade++;
  return grade;
}

/* Whether the board is easy, and its par matters, however the remaining tries go, so long as the
 * best try is at par. That is proven afterwards. */
static gboolean
is_surely_easy (guint hits, guint tries)
{
  return hits * 100 >= least_share[PZ_GRADE_EASY] * PZ_AKARI_CARELESS_TRIES
         && hits + PZ_AKARI_CARELESS_TRIES - tries <= MOST_HITS;
}

static gboolean
is_worth_playing_on (const GArray *histogram, guint tries, gpointer data)
{
  Sampling *sampling = data;
  const guint hits = pz_tries_up_to (histogram, pz_tries_fewest (histogram));

  sampling->context->work += sampling->area;
  if ((hits + LEEWAY) * 100 < tries * least_share[sampling->target->hardest])
    sampling->fit = PZ_FIT_TOO_HARD;
  else if (tries == EARLY_TRIES && hits > MOST_EARLY_HITS)
    sampling->fit = PZ_FIT_TOO_EASY;
  return sampling->fit == PZ_FIT_RIGHT && !is_surely_easy (hits, tries)
         && !pz_budget_is_cancelled (sampling->context->budget);
}

/* A try that spent its budget is a miss, but only one that ended shows a solution above par. */
static PzFit
fit_histogram (const PzAkariClueTarget *target, const GArray *histogram, guint par)
{
  const PzGrade grade = grade_by_hits (pz_tries_up_to (histogram, par));

  if (grade > target->hardest)
    return PZ_FIT_TOO_HARD;
  if (grade < target->easiest || histogram->len <= par + 1
      || pz_tries_up_to (histogram, par) > MOST_HITS)
    return PZ_FIT_TOO_EASY;
  return PZ_FIT_RIGHT;
}

/* The best try stands in for par until the board looks right, which saves most proofs. */
PzFit
pz_akari_judge_par (PzAkariClueContext *context, const PzGrid *grid,
                    const PzAkariClueTarget *target)
{
  g_autoptr (PzPuzzle) puzzle = pz_puzzle_new (&pz_akari_kind, grid);
  Sampling sampling = { context, target, pz_grid_area (grid), PZ_FIT_RIGHT };
  g_autoptr (GArray) histogram =
      pz_akari_play_carelessly_while (puzzle, is_worth_playing_on, &sampling);
  guint par;

  if (sampling.fit == PZ_FIT_RIGHT)
    sampling.fit = fit_histogram (target, histogram, pz_tries_fewest (histogram));
  if (sampling.fit != PZ_FIT_RIGHT)
    return sampling.fit;

  par = pz_akari_proven_par (grid, context->budget);
  return par == 0 ? PZ_FIT_UNPROVEN : fit_histogram (target, histogram, par);
}
