#include "kinds/mathmaster/generate/attempts.h"

#include "kinds/mathmaster/generate/add-decoys.h"
#include "kinds/mathmaster/generate/fill.h"
#include "kinds/mathmaster/generate/hide.h"
#include "kinds/mathmaster/generate/layout.h"

#define ATTEMPTS 40
#define HIDINGS 10

/* The fallback is "a + ? = 12", with the sum that its boss rule allows. */
#define FALLBACK_EVEN_SUM 12
#define FALLBACK_PRIME_SUM 13

/* Whether @working becomes a board as planned. The solve path proves it, and not the solver, so
 * that no node limit has a say. */
static gboolean
make_playable (PzPuzzle *working, const PzMathHidingPlan *plan, PzRng *rng, const PzBudget *budget)
{
  PzMathTechnique needed;

  if (!pz_math_choose_blanks (working, plan, rng, budget))
    return FALSE;
  if (pz_math (working)->tray != NULL)
    {
      const guint missing = plan->decoys - pz_math_count_decoys (working);

      if (pz_math_add_planned_decoys (working, missing, plan, rng, budget) < missing)
        return FALSE;
      pz_math_sort_faces (pz_math (working)->tray);
    }
  needed = pz_math_technique_needed (working, plan->at_most, budget);
  return needed >= plan->at_least && needed <= plan->at_most;
}

PzPuzzle *
pz_math_working_copy_for_plan (const PzMathPlan *plan, const PzGrid *answer)
{
  g_autoptr (PzPuzzle) model = pz_puzzle_new (&pz_math_kind, answer);

  pz_math_writable (model)->rules = plan->rules;
  pz_math_writable (model)->tray = plan->has_tray ? pz_tokens_new () : NULL;
  return pz_math_working_copy_new (model, answer);
}

static PzPuzzle *
attempt (const PzMathPlan *plan, PzRng *rng, const PzBudget *budget)
{
  const PzMathFilling filling = { &plan->rules, plan->largest, TRUE };
  g_autoptr (PzGrid) drawing = pz_math_lay_out (&plan->layout, rng);
  g_autoptr (PzGrid) answer = NULL;
  guint hardest;

  if (drawing != NULL)
    answer = pz_math_fill (drawing, &filling, rng, budget, &hardest);

  for (guint i = 0; answer != NULL && i < HIDINGS && !pz_budget_is_cancelled (budget); i++)
    {
      g_autoptr (PzPuzzle) working = pz_math_working_copy_for_plan (plan, answer);

      if (!pz_math_set_boss_traps (working, &plan->hiding, rng, budget))
        return NULL;
      if (make_playable (working, &plan->hiding, rng, budget))
        return g_steal_pointer (&working);
    }
  return NULL;
}

static PzPuzzle *
make_fallback (const PzMathPlan *plan, PzRng *rng)
{
  const guint sum =
      plan->rules.results == PZ_MATH_RESULTS_EVEN ? FALLBACK_EVEN_SUM : FALLBACK_PRIME_SUM;
  const guint first = pz_rng_between (rng, 1, sum - 1);
  const PzToken tokens[PZ_MATH_MIN_LENGTH] = { pz_math_number (first), PZ_MATH_ADD,
                                               pz_math_number (sum - first), PZ_MATH_EQUALS,
                                               pz_math_number (sum) };
  g_autoptr (PzGrid) answer = pz_grid_new (PZ_MATH_MIN_LENGTH, 1);
  PzPuzzle *working;

  for (PzCell cell = 0; cell < PZ_MATH_MIN_LENGTH; cell++)
    answer->cells[cell] = tokens[cell];
  working = pz_math_working_copy_for_plan (plan, answer);
  pz_math_hide_cell (working, 2);
  return working;
}

PzPuzzle *
pz_math_attempt_plan (const PzMathPlan *plan, PzRng *rng, const PzBudget *budget,
                      gboolean *fallback)
{
  PzPuzzle *puzzle = NULL;

  for (guint i = 0; i < ATTEMPTS && puzzle == NULL && !pz_budget_is_cancelled (budget); i++)
    puzzle = attempt (plan, rng, budget);

  *fallback = puzzle == NULL;
  return *fallback ? make_fallback (plan, rng) : puzzle;
}
