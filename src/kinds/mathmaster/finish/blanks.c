/* Choose What to Hide. */
#include <glib/gi18n.h>

#include "core/error.h"
#include "core/text.h"
#include "kinds/mathmaster/finish.h"
#include "kinds/mathmaster/finish/drawing.h"
#include "kinds/mathmaster/generate/hide.h"

#define BLANKS_PER_TEN_EQUATIONS 14

/* The hidings that are tried; more where a grade or a lesson is chosen. */
#define HIDINGS 4
#define HIDINGS_TO_ORDER 48

/* Past so many equations, a board is work enough with last blanks alone. */
#define LARGE_BOARD 32

/* A new working copy in which the cells that must stay hidden are. */
static PzPuzzle *
keep_what_stays (const PzPuzzle *puzzle, const PzGrid *answer, const PzConstraints *constraints)
{
  PzPuzzle *working = pz_math_working_copy_new (puzzle, answer);

  for (PzCell cell = 0; cell < pz_grid_area (answer); cell++)
    if (puzzle->grid->cells[cell] == PZ_MATH_BLANK
        && (!constraints->fresh || pz_constraints_is_locked (constraints, cell)))
      pz_math_hide_cell (working, cell);
  return working;
}

/* Each @round of a search for a grade or a lesson hides another number of cells. */
static PzMathHidingPlan
plan_hiding (const PzPuzzle *kept, guint n_equations, const PzConstraints *constraints, guint round,
             const PzBudget *budget)
{
  const guint hidden = pz_grid_count (kept->grid, PZ_MATH_BLANK);
  const gboolean is_large = n_equations > LARGE_BOARD;
  PzMathHidingPlan plan = {
    .blanks = is_large ? n_equations : (n_equations * BLANKS_PER_TEN_EQUATIONS + 9) / 10,
    .at_most = is_large ? PZ_MATH_BY_LAST_BLANK : PZ_MATH_BY_CROSSING,
    .constraints = constraints,
  };

  if (constraints->teaches != NULL)
    plan.at_least = plan.at_most =
        MIN (constraints->teaches - pz_math_techniques, PZ_MATH_BY_WHAT_IF);
  else if (constraints->grade != PZ_GRADE_NONE)
    for (PzMathTechnique each = 0; each < PZ_MATH_BY_GUESS; each++)
      {
        plan.at_least += pz_math_techniques[each].grade < MIN (constraints->grade, PZ_GRADE_HARD);
        plan.at_most = pz_math_techniques[each].grade <= constraints->grade ? each : plan.at_most;
      }
  else if (hidden > 0)
    {
      const PzMathTechnique needed = pz_math_technique_needed (kept, PZ_MATH_BY_WHAT_IF, budget);

      plan.at_most = CLAMP (needed, plan.at_most, PZ_MATH_BY_WHAT_IF);
    }
  if (plan.at_least > PZ_MATH_BY_LAST_BLANK)
    plan.blanks += round % HIDINGS * (n_equations + 1) / 2;
  plan.blanks = MAX (plan.blanks, hidden + 1);
  return plan;
}

/* Of a few hidings with the grade and the lesson, the first that meets the plan, or else the one
 * with the most blanks; or NULL. */
static PzPuzzle *
hide_well (const PzPuzzle *puzzle, const PzPuzzle *kept, guint n_equations,
           const PzConstraints *constraints, PzRng *rng, const PzBudget *budget)
{
  const gboolean to_order = constraints->grade != PZ_GRADE_NONE || constraints->teaches != NULL;
  const guint rounds =
      (to_order ? HIDINGS_TO_ORDER : HIDINGS) / (n_equations > LARGE_BOARD ? HIDINGS : 1);
  g_autoptr (PzPuzzle) best = NULL;
  guint most = 0;

  for (guint i = 0; i < rounds && (best == NULL || i < HIDINGS) && !pz_budget_is_cancelled (budget);
       i++)
    {
      const PzMathHidingPlan plan = plan_hiding (kept, n_equations, constraints, i, budget);
      g_autoptr (PzPuzzle) working = keep_what_stays (puzzle, kept->solution, constraints);
      const gboolean as_planned = pz_math_choose_blanks (working, &plan, rng, budget);
      const guint blanks = pz_grid_count (working->grid, PZ_MATH_BLANK);

      if (blanks == 0 || (blanks <= most && !as_planned)
          || pz_math_measure_distance (working, constraints, budget) > 0)
        continue;
      if (as_planned)
        return g_steal_pointer (&working);
      g_clear_pointer (&best, pz_puzzle_unref);
      best = g_steal_pointer (&working);
      most = blanks;
    }
  return g_steal_pointer (&best);
}

PzPuzzle *
pz_math_finish_blanks (const PzPuzzle *puzzle, const PzConstraints *constraints, guint32 seed,
                       const PzBudget *budget, GError **error)
{
  g_autoptr (PzGrid) answer = pz_math_uncover (puzzle);
  g_autoptr (PzMathShape) shape = pz_math_read_drawing (answer, &pz_math (puzzle)->rules, error);
  g_autoptr (PzPuzzle) kept = NULL;
  g_autoptr (PzPuzzle) finished = NULL;
  PzRng rng = pz_rng_seeded (seed);

  if (shape == NULL)
    return NULL;
  if (shape->n_blanks > 0)
    {
      g_autofree char *place = pz_text_place (answer, shape->blanks[0].cell);

      g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
                   /* Translators: %s is a place, as in "row 3, column 4". */
                   _ ("The blank at %s has no value yet. Fill in the whole grid first."), place);
      return NULL;
    }

  kept = keep_what_stays (puzzle, answer, constraints);
  finished = hide_well (puzzle, kept, shape->n_equations, constraints, &rng, budget);
  if (g_cancellable_set_error_if_cancelled (budget->cancellable, error))
    return NULL;
  if (finished == NULL)
    g_set_error_literal (error, PZ_ERROR, PZ_ERROR_EXHAUSTED,
                         _ ("No number can be hidden so that the player has exactly one answer."));
  else if (pz_math (finished)->tray != NULL)
    pz_math_sort_faces (pz_math (finished)->tray);
  return g_steal_pointer (&finished);
}
