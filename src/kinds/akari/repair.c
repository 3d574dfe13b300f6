#include "kinds/akari/repair.h"

#include <glib/gi18n.h>

#include "core/check.h"
#include "core/text.h"
#include "kinds/akari/repair/many-cells.h"
#include "kinds/akari/repair/one-cell.h"
#include "kinds/akari/report.h"
#include "kinds/akari/solve.h"
#include "kinds/akari/verify.h"

#define MOST_GRID_FIXES 4

typedef struct
{
  const PzPuzzle *puzzle;
  const PzReport *report;
  PzBudget budget;
  GPtrArray *fixes;
} Offer;

static gboolean
is_mended (const Offer *offer, const PzFindingCode *code, const PzPuzzle *after)
{
  g_autoptr (PzReport) report = pz_check_puzzle (after, &offer->budget, NULL);

  if (report == NULL)
    return FALSE;
  for (guint i = 0; i < report->findings->len; i++)
    {
      const PzFinding *left = g_ptr_array_index (report->findings, i);

      if (pz_finding_code_is_error (left->code)
          && (left->code == code || pz_report_find (offer->report, left->code) == NULL))
        return FALSE;
    }
  return TRUE;
}

static char *
describe_change (const PzGrid *before, const PzGrid *after, PzCell cell)
{
  g_autofree char *place = pz_text_place (before, cell);
  const PzToken was = before->cells[cell];
  const PzToken now = after->cells[cell];

  /* Translators: in Akari's fixes, %s is a place, such as "row 3, column 4", and each %u is the
   * number on a wall. */
  if (now == PZ_AKARI_WHITE)
    return g_strdup_printf (_ ("Remove the wall at %s"), place);
  if (now == PZ_AKARI_WALL && was == PZ_AKARI_WHITE)
    return g_strdup_printf (_ ("Add a wall at %s"), place);
  if (now == PZ_AKARI_WALL)
    return g_strdup_printf (_ ("Take the %u off the wall at %s"), pz_akari_clue_value (was), place);
  if (was == PZ_AKARI_WHITE)
    return g_strdup_printf (_ ("Add a wall with a %u at %s"), pz_akari_clue_value (now), place);
  if (was == PZ_AKARI_WALL)
    return g_strdup_printf (_ ("Put a %u on the wall at %s"), pz_akari_clue_value (now), place);
  return g_strdup_printf (_ ("Change the %u to a %u at %s"), pz_akari_clue_value (was),
                          pz_akari_clue_value (now), place);
}

static char *
describe_changes (const PzGrid *before, const PzGrid *after)
{
  g_autoptr (GArray) cells = pz_grid_differences (before, after);
  g_autofree char *place = pz_text_place (before, g_array_index (cells, PzCell, 0));
  gboolean redrawn = FALSE;

  if (cells->len == 1)
    return describe_change (before, after, g_array_index (cells, PzCell, 0));

  for (guint i = 0; i < cells->len; i++)
    redrawn |= before->cells[g_array_index (cells, PzCell, i)] == PZ_AKARI_WHITE;
  if (redrawn)
    return g_strdup_printf (ngettext ("Add walls or change clues in %u cell, starting at %s",
                                      "Add walls or change clues in %u cells, starting at %s",
                                      cells->len),
                            cells->len, place);
  return g_strdup_printf (ngettext ("Change the clue on %u wall, starting at %s",
                                    "Change the clues on %u walls, starting at %s", cells->len),
                          cells->len, place);
}

static void
offer_grid (const Offer *offer, const PzFindingCode *code, const PzGrid *grid)
{
  const PzPuzzle *puzzle = offer->puzzle;
  g_autoptr (PzPuzzle) after = puzzle->kind->redraw (puzzle, grid, NULL);

  if (is_mended (offer, code, after))
    pz_fixes_add (offer->fixes, code, puzzle, after, describe_changes (puzzle->grid, grid));
}

static void
mend_grid (const Offer *offer, const PzFinding *finding)
{
  const PzPuzzle *puzzle = offer->puzzle;
  const gboolean stored = puzzle->solution != NULL && pz_akari_verify (puzzle, puzzle->solution);
  PzAkariRepairContext context = pz_akari_repair_context_start (puzzle, &offer->budget);
  g_autoptr (GPtrArray) grids = pz_akari_mend_one_cell (&context, finding);
  g_autoptr (PzGrid) mended = NULL;

  if (grids->len == 0)
    mended = pz_akari_mend_many_cells (&context, stored ? puzzle->solution : NULL);
  if (mended != NULL)
    offer_grid (offer, finding->code, mended);
  for (guint i = 0; i < MIN (grids->len, MOST_GRID_FIXES); i++)
    offer_grid (offer, finding->code, g_ptr_array_index (grids, i));
}

/* Takes @summary. Returns the fix, borrowed, or NULL if it does not help. */
static PzFix *
offer_claims (const Offer *offer, const PzFindingCode *code, const PzGrid *solution, int par,
              char *summary)
{
  g_autoptr (PzPuzzle) after = pz_puzzle_copy (offer->puzzle);
  g_autofree char *words = summary;
  PzFix *fix;

  pz_grid_replace (&after->solution, solution);
  pz_akari_writable (after)->stated_par = par;
  if (!is_mended (offer, code, after))
    return NULL;

  fix = pz_fixes_add (offer->fixes, code, offer->puzzle, after, g_steal_pointer (&words));
  fix->changes = 1;
  return fix;
}

static void
mend_solution (const Offer *offer)
{
  const PzPuzzle *puzzle = offer->puzzle;
  const int par = pz_akari (puzzle)->stated_par;

  if (offer->report->solution != NULL)
    {
      g_autoptr (PzGrid) nearest = pz_akari_nearest_solution (puzzle->grid, offer->report->solution,
                                                              puzzle->solution, &offer->budget);
      g_autoptr (GArray) cells = pz_grid_differences (puzzle->solution, nearest);
      PzFix *fix = offer_claims (offer, &pz_finding_wrong_solution, nearest, par,
                                 g_strdup (_ ("Correct the stored solution")));

      if (fix != NULL)
        g_array_append_vals (fix->cells, cells->data, cells->len);
    }
  offer_claims (offer, &pz_finding_wrong_solution, NULL, par,
                g_strdup (_ ("Remove the stored solution")));
}

static void
mend_par (const Offer *offer, const PzFindingCode *code)
{
  const PzGrid *solution = offer->puzzle->solution;
  const guint par = pz_akari_report (offer->report)->par_upper;

  if (pz_akari_has_proven_par (offer->report))
    offer_claims (offer, code, solution, (int) par,
                  g_strdup_printf (_ ("Change the stored par to %u"), par));
  else
    offer_claims (offer, code, solution, PZ_AKARI_NO_PAR, g_strdup (_ ("Remove the stored par")));
}

/* A new grid drops the stored claims, so its fixes go first. */
GPtrArray *
pz_akari_repair (const PzPuzzle *puzzle, const PzReport *report, const PzBudget *budget)
{
  const Offer offer = { puzzle, report, pz_budget_silent (budget), pz_fixes_new () };

  for (guint i = 0; i < report->findings->len; i++)
    {
      const PzFinding *finding = g_ptr_array_index (report->findings, i);

      if (finding->code == &pz_finding_no_solution
          || finding->code == &pz_finding_multiple_solutions
          || finding->code == &pz_finding_empty_board)
        mend_grid (&offer, finding);
    }

  if (pz_report_find (report, &pz_finding_wrong_solution) != NULL)
    mend_solution (&offer);
  if (pz_report_find (report, &pz_akari_par_beatable) != NULL)
    mend_par (&offer, &pz_akari_par_beatable);
  if (pz_report_find (report, &pz_akari_par_unreachable) != NULL)
    mend_par (&offer, &pz_akari_par_unreachable);
  return offer.fixes;
}
