#include "kinds/mathmaster/boss.h"

#include <glib/gi18n.h>

#include "kinds/mathmaster/solve.h"
#include "kinds/mathmaster/verify.h"

PzPuzzle *
pz_math_without_boss_rule (const PzPuzzle *puzzle)
{
  PzPuzzle *copy = pz_puzzle_copy (puzzle);

  pz_math_writable (copy)->rules.results = PZ_MATH_RESULTS_ANY;
  return copy;
}

static PzOverlay *
show_shut_out (const PzPuzzle *puzzle, const PzMathShape *shape, const PzGrid *intended,
               const PzGrid *answer)
{
  g_autoptr (GArray) cells = pz_grid_differences (intended, answer);
  PzOverlay *overlay =
      pz_overlay_new (_ ("An answer that the boss rule shuts out"), PZ_TONE_WARNING, answer, cells);

  overlay->reasons = pz_cells_new ();
  for (guint i = 0; i < shape->n_equations; i++)
    if (!pz_math_equation_holds (&shape->equations[i], answer, &pz_math (puzzle)->rules))
      pz_math_equation_add_cells (&shape->equations[i], overlay->reasons);
  return overlay;
}

PzMathBossRole
pz_math_boss_role (const PzPuzzle *puzzle, const PzReport *report, const PzBudget *budget,
                   PzOverlay **shut_out)
{
  const PzMathQuestion question = { .intended = report->solution, .unless = puzzle };
  PzMathAllowance allowance = pz_math_small_allowance (budget);
  g_autoptr (PzMathShape) shape = NULL;
  g_autoptr (PzPuzzle) without_boss = NULL;
  g_autoptr (PzGrid) answer = NULL;

  if (pz_math (puzzle)->rules.results == PZ_MATH_RESULTS_ANY || report->solution == NULL)
    return PZ_MATH_BOSS_UNKNOWN;

  shape = pz_math_shape_new (puzzle->grid);
  without_boss = pz_math_without_boss_rule (puzzle);
  if (pz_math_find (without_boss, shape, &question, &allowance, &answer) == PZ_MATH_REFUTED)
    return PZ_MATH_BOSS_IDLE;
  if (answer == NULL || !pz_math_verify (without_boss, answer))
    return PZ_MATH_BOSS_UNKNOWN;

  if (shut_out != NULL)
    *shut_out = show_shut_out (puzzle, shape, report->solution, answer);
  return PZ_MATH_BOSS_CARRIES;
}
