#include "kinds/mathmaster/generate/version-2.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "kinds/mathmaster/generate/add-decoys.h"
#include "kinds/mathmaster/generate/attempts.h"
#include "kinds/mathmaster/generate/climb.h"
#include "kinds/mathmaster/generate/fill.h"
#include "kinds/mathmaster/generate/hide.h"
#include "kinds/mathmaster/generate/layout.h"
#include "kinds/mathmaster/generate/order.h"

/* An attempt counts for its stage, and for each of its equations. */
#define MOST_WORK 6000

/* Filling takes longer the more numbers it goes through. */
#define NUMBERS_PER_WORK 8
#define MOST_SEARCHED 200

/* After so many failures at a stage, it asks a little less of what the settings leave open. */
#define FAILURES_PER_CONCESSION 4

#define HIDINGS 3

/* For all climbs together, in the solve path's units. */
#define CLIMBING_WORK 400000000

typedef enum
{
  LAYING_OUT,
  FILLING,
  TRAPPING,
  HIDING,
  N_STAGES,
} Stage;

typedef struct
{
  PzMathPlan plan;
  PzRng *rng;
  const PzBudget *budget;
  gint64 climbing_work; /* that is left */
  guint failures[N_STAGES];
  Stage stage; /* that the last attempt reached */
} Attempts;

static guint
concessions (const Attempts *attempts, Stage stage)
{
  return attempts->failures[stage] / FAILURES_PER_CONCESSION;
}

/* Loops go first, since few numbers or operators seldom close one. Only a limit on the size ever
 * leaves too little room for the equations. */
static PzGrid *
lay_out (const Attempts *attempts)
{
  PzMathLayoutPlan layout = attempts->plan.layout;
  const guint cramped = concessions (attempts, LAYING_OUT);

  layout.loops -= MIN (layout.loops, cramped + concessions (attempts, FILLING) / 2);
  if (!layout.dense)
    layout.equations -= MIN (layout.equations - 2, cramped / 2);
  return pz_math_lay_out (&layout, attempts->rng);
}

static PzGrid *
fill (const Attempts *attempts, const PzGrid *drawing)
{
  const PzMathPlan *plan = &attempts->plan;
  const guint n_numbers = 2 * plan->layout.equations;
  PzMathRules rules = plan->rules;
  PzMathFilling filling = { &rules, plan->largest, TRUE };
  guint hardest;

  /* Sums with 0 are dull. */
  rules.min = MAX (rules.min, 1);
  rules.operators &= ~plan->idle_operators;
  filling.extra_repeats =
      n_numbers / (plan->largest + 1 - rules.min) + concessions (attempts, FILLING);
  return pz_math_fill (drawing, &filling, attempts->rng, attempts->budget, &hardest);
}

/* The counts of blanks and decoys are aims, which a lesson, a grade or few numbers may not allow.
 */
static gboolean
hide_and_add_decoys (const Attempts *attempts, PzPuzzle *working)
{
  const PzMathHidingPlan *plan = &attempts->plan.hiding;
  const guint slack = plan->is_loose ? plan->blanks : 2 * attempts->failures[HIDING];
  g_autoptr (PzMathShape) shape = pz_math_shape_of_all_faces (working->solution);

  /* With few numbers, hidden crossings soon leave no equation a blank to spare. */
  if (attempts->failures[HIDING] > 0)
    pz_math_choose_blanks (
        working,
        &(PzMathHidingPlan){ shape->n_equations,
                             .at_most = MIN (plan->at_most, PZ_MATH_BY_BOSS_RULE) },
        attempts->rng, attempts->budget);
  if (!pz_math_choose_blanks (working, plan, attempts->rng, attempts->budget)
      && !(pz_math_has_blanks_throughout (working, shape)
           && pz_grid_count (working->grid, PZ_MATH_BLANK) + slack >= plan->blanks))
    return FALSE;
  if (pz_math (working)->tray == NULL)
    return TRUE;

  const guint missing = plan->decoys - MIN (plan->decoys, pz_math_count_decoys (working));

  return pz_math_add_planned_decoys (working, missing, plan, attempts->rng, attempts->budget)
             + attempts->failures[HIDING]
         >= missing;
}

static PzPuzzle *
make_playable (Attempts *attempts, const PzGrid *answer)
{
  const PzMathHidingPlan *plan = &attempts->plan.hiding;
  g_autoptr (PzPuzzle) working = pz_math_working_copy_for_plan (&attempts->plan, answer);
  g_autoptr (PzGrid) traps = NULL;

  attempts->stage = TRAPPING;
  if (!pz_math_set_boss_traps (working, plan, attempts->rng, attempts->budget))
    return NULL;

  attempts->stage = HIDING;
  traps = pz_grid_copy (working->grid);
  if (!hide_and_add_decoys (attempts, working)
      || !pz_math_climb (&working, traps, plan, attempts->rng, &attempts->climbing_work,
                         attempts->budget))
    return NULL;
  if (pz_math (working)->tray != NULL)
    pz_math_sort_faces (pz_math (working)->tray);
  return g_steal_pointer (&working);
}

static PzPuzzle *
attempt (Attempts *attempts)
{
  g_autoptr (PzGrid) drawing = lay_out (attempts);
  g_autoptr (PzGrid) answer = drawing != NULL ? fill (attempts, drawing) : NULL;
  PzPuzzle *puzzle = NULL;

  attempts->stage = drawing != NULL ? FILLING : LAYING_OUT;
  for (guint i = 0; answer != NULL && puzzle == NULL && attempts->stage != TRAPPING && i < HIDINGS;
       i++)
    puzzle = make_playable (attempts, answer);
  return puzzle;
}

static guint
measure_failure (const Attempts *attempts)
{
  const guint filling = 2 + MIN (attempts->plan.largest, MOST_SEARCHED) / NUMBERS_PER_WORK;
  const guint work_of[N_STAGES] = { 1, filling, 2,
                                    attempts->plan.hiding.at_most == PZ_MATH_BY_WHAT_IF ? 20 : 6 };

  return work_of[attempts->stage] * attempts->plan.layout.equations;
}

static const char *
what_to_loosen (const Attempts *attempts, const PzMathSettings *settings)
{
  Stage worst = LAYING_OUT;

  for (Stage stage = 0; stage < N_STAGES; stage++)
    if (attempts->failures[stage] > attempts->failures[worst])
      worst = stage;

  if (worst == LAYING_OUT)
    return _ ("Allow a larger size.");
  if (worst != HIDING)
    return settings->results != PZ_MATH_RESULTS_ANY
               ? _ ("Allow more numbers or operators, or choose another boss rule.")
               : _ ("Allow more numbers or operators, or choose a smaller board.");
  return _ ("Allow more operators or a larger board, or ask for an easier one.");
}

PzPuzzle *
pz_math_generate_version_2 (const PzMathSettings *settings, PzRng *rng, const PzBudget *budget,
                            GError **error)
{
  Attempts attempts = { pz_math_plan_to_order (settings), rng, budget, CLIMBING_WORK };
  guint work = 0;

  while (work < MOST_WORK && attempts.climbing_work > 0 && !pz_budget_is_cancelled (budget))
    {
      PzPuzzle *puzzle = attempt (&attempts);

      if (puzzle != NULL)
        return puzzle;
      attempts.failures[attempts.stage]++;
      work += measure_failure (&attempts);
    }

  if (!g_cancellable_set_error_if_cancelled (budget->cancellable, error))
    /* Translators: %s is a sentence of advice. */
    g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
                 _ ("No board with these settings was found. %s"),
                 what_to_loosen (&attempts, settings));
  return NULL;
}
