#include "kinds/mathmaster/check.h"

#include <glib/gi18n.h>

#include "kinds/mathmaster/check/findings.h"
#include "kinds/mathmaster/verify.h"

const PzGrid *
pz_math_intended_answer (const PzPuzzle *puzzle, const PzReport *report)
{
  return report->solutions == PZ_SOLUTIONS_ONE || pz_grid_equal (report->solution, puzzle->solution)
             ? report->solution
             : NULL;
}

static void
check_stored_solution (PzMathCheck *check)
{
  const PzGrid *stored = check->puzzle->solution;

  if (stored == NULL || pz_grid_count (stored, PZ_MATH_BLANK) > 0)
    return;
  if (pz_math_verify (check->puzzle, stored))
    check->intended = stored;
  else
    pz_math_report_stored_solution (check);
}

/* Stops at the second answer. A stored one that the verifier has passed is the first. */
static void
count_answers (PzMathCheck *check, PzMathSolver *solver)
{
  const PzMathQuestion question = { .intended = check->intended };
  PzReport *report = check->report;
  gboolean settled;
  g_autoptr (GPtrArray) answers =
      pz_math_solver_list (solver, &question, check->intended != NULL ? 1 : 2, &settled);

  if (check->intended != NULL)
    g_ptr_array_insert (answers, 0, pz_grid_ref (check->intended));
  if (answers->len > 0)
    report->solution = pz_grid_ref (g_ptr_array_index (answers, 0));
  if (answers->len > 1)
    report->second_solution = pz_grid_ref (g_ptr_array_index (answers, 1));

  if (answers->len > 1)
    report->solutions = PZ_SOLUTIONS_MANY;
  else if (settled)
    report->solutions = answers->len == 1 ? PZ_SOLUTIONS_ONE : PZ_SOLUTIONS_NONE;
  if (report->solutions == PZ_SOLUTIONS_ONE)
    check->intended = report->solution;
}

static void
report_search_limit (PzReport *report, const PzMathSolver *solver)
{
  PzFinding *finding = pz_report_add (
      report, &pz_finding_search_limit, "%s",
      report->solution != NULL
          ? _ ("The search ended before it could tell whether there is a second solution.")
          : _ ("The search ended before it could tell whether there is a solution."));

  pz_math_solver_add_open_cells (solver, finding->cells);
}

static void
judge_answers (PzMathCheck *check)
{
  PzMathAllowance allowance = pz_math_allowance (check->budget);
  g_autoptr (PzMathSolver) solver = pz_math_solver_new (check->puzzle, check->shape, &allowance);
  PzReport *report = check->report;

  count_answers (check, solver);
  if (check->intended != NULL && pz_math (check->puzzle)->tray != NULL)
    {
      pz_math_report_writable (report)->unsafe_decoys = pz_tokens_new ();
      if (report->solutions != PZ_SOLUTIONS_ONE)
        pz_math_report_second_answers (check, solver, &allowance);
    }
  else if (report->solutions == PZ_SOLUTIONS_MANY)
    pz_math_report_two_answers (check);
  else if (report->solutions == PZ_SOLUTIONS_NONE)
    pz_math_report_clash (check);
  else if (report->solutions == PZ_SOLUTIONS_UNKNOWN)
    report_search_limit (report, solver);
}

void
pz_math_check (const PzPuzzle *puzzle, const PzBudget *budget, PzReport *report)
{
  g_autoptr (PzMathShape) shape = pz_math_shape_new (puzzle->grid);
  PzMathCheck check = { puzzle, shape, budget, report, NULL };

  if (shape->flaws->len > 0)
    {
      pz_math_report_flaws (&check);
      return;
    }
  if (shape->n_equations == 0)
    {
      pz_report_add (report, &pz_finding_empty_board, _ ("The board has no equation yet."));
      return;
    }

  if (shape->n_blanks == 0)
    pz_report_add (report, &pz_math_nothing_hidden,
                   _ ("No cell is hidden, so the player has nothing to do."));
  check_stored_solution (&check);
  judge_answers (&check);
  if (check.intended != NULL)
    pz_math_report_detours (&check);
  pz_math_report_warnings (&check);
}
