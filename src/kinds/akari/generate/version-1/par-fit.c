#include "kinds/akari/generate/version-1/par-fit.h"

#include "kinds/akari/deduce/careless.h"
#include "kinds/akari/par.h"

/* Even on an easy board, par matters only if no more tries than this reach it. */
#define MOST_HITS 130

/* A board that misses its share by more than so many tries is dropped without playing on. */
#define LEEWAY 1

/* And so is one on which, after so many tries, more than these share the best count. */
#define GLANCE_TRIES 25
#define MOST_GLANCE_HITS 16

typedef struct
{
  PzAkariClueContext *context;
  const PzAkariClueTarget *target;
  guint area;
  PzFit fit;
} Audition;

static guint
fewest_bulbs (const GArray *histogram)
{
  guint bulbs = 0;

  while (bulbs < histogram->len && g_array_index (histogram, guint, bulbs) == 0)
    bulbs++;
  return bulbs;
}

/* Whether the board is easy, and its par matters, however the remaining tries go, so long as the
 * best try is at par. That is proven afterwards. */
static gboolean
is_surely_easy (guint hits, guint tries)
{
  return hits * 100 >= pz_akari_careless_least_share (PZ_GRADE_EASY) * PZ_AKARI_CARELESS_TRIES
         && hits + PZ_AKARI_CARELESS_TRIES - tries <= MOST_HITS;
}

static gboolean
is_worth_playing_on (const GArray *histogram, guint tries, gpointer data)
{
  Audition *audition = data;
  const guint hits = pz_akari_careless_hits (histogram, fewest_bulbs (histogram));

  audition->context->work += audition->area;
  if ((hits + LEEWAY) * 100 < tries * pz_akari_careless_least_share (audition->target->hardest))
    audition->fit = PZ_FIT_TOO_HARD;
  else if (tries == GLANCE_TRIES && hits > MOST_GLANCE_HITS)
    audition->fit = PZ_FIT_TOO_EASY;
  return audition->fit == PZ_FIT_RIGHT && !is_surely_easy (hits, tries)
         && !pz_budget_is_cancelled (audition->context->budget);
}

/* A try that spent its budget is a miss, but only one that ended shows a solution above par. */
static PzFit
fit_histogram (const PzAkariClueTarget *target, const GArray *histogram, guint par)
{
  const PzGrade grade = pz_akari_careless_grade (histogram, par);

  if (grade > target->hardest)
    return PZ_FIT_TOO_HARD;
  if (grade < target->easiest || histogram->len <= par + 1
      || pz_akari_careless_hits (histogram, par) > MOST_HITS)
    return PZ_FIT_TOO_EASY;
  return PZ_FIT_RIGHT;
}

/* The best try stands in for par until the board looks right, which saves most proofs. */
PzFit
pz_akari_judge_par (PzAkariClueContext *context, const PzGrid *grid,
                    const PzAkariClueTarget *target)
{
  g_autoptr (PzPuzzle) puzzle = pz_puzzle_new (&pz_akari_kind, grid);
  Audition audition = { context, target, pz_grid_area (grid), PZ_FIT_RIGHT };
  g_autoptr (GArray) histogram =
      pz_akari_play_carelessly_while (puzzle, is_worth_playing_on, &audition);
  guint par;

  if (audition.fit == PZ_FIT_RIGHT)
    audition.fit = fit_histogram (target, histogram, fewest_bulbs (histogram));
  if (audition.fit != PZ_FIT_RIGHT)
    return audition.fit;

  par = pz_akari_proven_par (grid, context->budget);
  return par == 0 ? PZ_FIT_UNPROVEN : fit_histogram (target, histogram, par);
}
