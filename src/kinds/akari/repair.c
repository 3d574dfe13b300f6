/* The smallest fixes for an Akari puzzle's findings. */

#include <glib/gi18n.h>

#include "core/check.h"
#include "core/small-fixes.h"
#include "kinds/akari/edit.h"
#include "kinds/akari/finish.h"
#include "kinds/akari/parts.h"
#include "kinds/akari/repair/context.h"
#include "kinds/akari/report.h"
#include "kinds/akari/solve.h"
#include "kinds/akari/verify.h"

#define MOST_GRID_FIXES 4

static gboolean
is_mended (const PzRepair *repair, const PzFindingCode *code, const PzPuzzle *after)
{
  g_autoptr (PzReport) report = pz_check_puzzle (after, repair->budget, NULL);

  if (report == NULL)
    return FALSE;
  for (guint i = 0; i < report->findings->len; i++)
    {
      const PzFinding *left = g_ptr_array_index (report->findings, i);

      if (pz_finding_code_is_error (left->code)
          && (left->code == code || pz_report_find (repair->report, left->code) == NULL))
        return FALSE;
    }
  return TRUE;
}

static gboolean
is_on_offer (const PzRepair *repair, const PzGrid *grid)
{
  for (guint i = 0; i < repair->fixes->len; i++)
    if (pz_grid_equal (((const PzFix *) g_ptr_array_index (repair->fixes, i))->puzzle->grid, grid))
      return TRUE;
  return FALSE;
}

/* Returns the fix, borrowed, or NULL if it does not help. */
static PzFix *
offer_puzzle (const PzRepair *repair, const PzFindingCode *code, const PzPuzzle *after)
{
  if (is_on_offer (repair, after->grid) || !is_mended (repair, code, after))
    return NULL;
  return pz_fixes_add (repair->fixes, code, repair->puzzle, after,
                       pz_akari_describe_changes (repair->puzzle->grid, after->grid));
}

static void
offer_grid (const PzRepair *repair, const PzFindingCode *code, const PzGrid *grid)
{
  const PzPuzzle *puzzle = repair->puzzle;
  g_autoptr (PzPuzzle) after = puzzle->kind->redraw (puzzle, grid, NULL);
  PzFix *fix = offer_puzzle (repair, code, after);

  if (fix != NULL && puzzle->solution != NULL)
    fix->strays = TRUE;
}

static void
restore_mistyped (const PzRepair *repair)
{
  const PzAkariRepairContext context =
      pz_akari_repair_start (repair->puzzle, repair->constraints, repair->budget);
  const PzFinding *gravest = g_ptr_array_index (repair->report->findings, 0);
  g_autoptr (PzPuzzle) restored = pz_akari_restore_mistyped (repair->puzzle);

  if (restored != NULL && pz_akari_repair_allows (&context, restored->grid))
    offer_puzzle (repair, gravest->code, restored);
}

/* With few digits allowed, only a choice of all the numbers at once may do. */
static void
offer_finishing (const PzRepair *repair, const PzFindingCode *code)
{
  PzConstraints keeping = *repair->constraints;
  g_autoptr (PzPuzzle) finished = NULL;

  keeping.fresh = FALSE;
  finished = pz_akari_finish (repair->puzzle, &keeping, 0, repair->budget, NULL);
  if (finished != NULL)
    offer_grid (repair, code, finished->grid);
}

static void
mend_grid (const PzRepair *repair, const PzFinding *finding)
{
  const PzPuzzle *puzzle = repair->puzzle;
  const gboolean stored = puzzle->solution != NULL && pz_akari_verify (puzzle, puzzle->solution);
  PzAkariRepairContext context =
      pz_akari_repair_start (puzzle, repair->constraints, repair->budget);
  g_autoptr (GPtrArray) grids = pz_akari_mend_one_cell (&context, finding);
  g_autoptr (PzGrid) mended = NULL;

  if (grids->len == 0)
    mended = pz_akari_mend_many_cells (&context, stored ? puzzle->solution : NULL);
  if (mended != NULL)
    offer_grid (repair, finding->code, mended);
  else if (grids->len == 0 && finding->code == &pz_finding_multiple_solutions)
    offer_finishing (repair, finding->code);
  for (guint i = 0; i < MIN (grids->len, MOST_GRID_FIXES); i++)
    offer_grid (repair, finding->code, g_ptr_array_index (grids, i));
}

/* Takes @summary. Returns the fix, borrowed, or NULL if it does not help. */
static PzFix *
offer_claims (const PzRepair *repair, const PzFindingCode *code, const PzGrid *solution, int par,
              char *summary)
{
  g_autoptr (PzPuzzle) after = pz_puzzle_copy (repair->puzzle);
  g_autofree char *words = summary;
  PzFix *fix;

  pz_grid_replace (&after->solution, solution);
  pz_akari_writable (after)->stated_par = par;
  if (!is_mended (repair, code, after))
    return NULL;

  fix = pz_fixes_add (repair->fixes, code, repair->puzzle, after, g_steal_pointer (&words));
  fix->changes = 1;
  fix->strays = code == &pz_finding_wrong_solution;
  return fix;
}

static void
mend_solution (const PzRepair *repair)
{
  const PzPuzzle *puzzle = repair->puzzle;
  const int par = pz_akari (puzzle)->stated_par;

  if (repair->report->solution != NULL)
    {
      g_autoptr (PzGrid) nearest = pz_akari_nearest_solution (
          puzzle->grid, repair->report->solution, puzzle->solution, repair->budget);
      g_autoptr (GArray) cells = pz_grid_differences (puzzle->solution, nearest);
      PzFix *fix = offer_claims (repair, &pz_finding_wrong_solution, nearest, par,
                                 g_strdup (_ ("Correct the stored solution")));

      if (fix != NULL)
        g_array_append_vals (fix->cells, cells->data, cells->len);
    }
  offer_claims (repair, &pz_finding_wrong_solution, NULL, par,
                g_strdup (_ ("Remove the stored solution")));
}

static void
mend_par (const PzRepair *repair, const PzFindingCode *code)
{
  const PzGrid *solution = repair->puzzle->solution;
  const guint par = pz_akari_report (repair->report)->par_upper;

  if (pz_akari_has_proven_par (repair->report))
    offer_claims (repair, code, solution, (int) par,
                  g_strdup_printf (_ ("Change the stored par to %u"), par));
  else
    offer_claims (repair, code, solution, PZ_AKARI_NO_PAR, g_strdup (_ ("Remove the stored par")));
}

static void
mend_one_solution (const PzRepair *repair)
{
  g_autoptr (PzPuzzle) classic = pz_akari_with_goal (repair->puzzle, PZ_AKARI_GOAL_UNIQUE);

  pz_fixes_add (repair->fixes, &pz_akari_par_one_solution, repair->puzzle, classic,
                g_strdup (_ ("Change the goal to Unique")))
      ->changes = 1;
  pz_small_fixes_add (repair, &pz_akari_par_one_solution);
}

/* A new grid drops the stored claims, so its fixes go first. */
void
pz_akari_repair (const PzRepair *repair)
{
  const PzReport *report = repair->report;

  if (repair->puzzle->solution != NULL
      && pz_report_find (report, &pz_finding_wrong_solution) != NULL)
    restore_mistyped (repair);
  for (guint i = 0; i < report->findings->len; i++)
    {
      const PzFinding *finding = g_ptr_array_index (report->findings, i);

      if (finding->code == &pz_finding_no_solution
          || finding->code == &pz_finding_multiple_solutions
          || finding->code == &pz_finding_empty_board)
        mend_grid (repair, finding);
    }

  if (pz_report_find (report, &pz_finding_wrong_solution) != NULL)
    mend_solution (repair);
  if (pz_report_find (report, &pz_akari_par_beatable) != NULL)
    mend_par (repair, &pz_akari_par_beatable);
  if (pz_report_find (report, &pz_akari_par_unreachable) != NULL)
    mend_par (repair, &pz_akari_par_unreachable);
  if (pz_report_verdict (report) == PZ_VERDICT_APPROVED
      && pz_report_find (report, &pz_akari_par_one_solution) != NULL)
    mend_one_solution (repair);
}
