/* Judges an Akari puzzle, and words what is wrong with it. */

#include <glib/gi18n.h>

#include "core/text.h"
#include "kinds/akari/par.h"
#include "kinds/akari/parts.h"
#include "kinds/akari/report.h"
#include "kinds/akari/solve.h"
#include "kinds/akari/verify.h"

static char *
first_place (const PzGrid *grid, const GArray *cells)
{
  return pz_text_place (grid, g_array_index (cells, PzCell, 0));
}

/* Only clues can take away every solution, so a clash always has one. */
static char *
describe_clash (const PzGrid *grid, const GArray *clash)
{
  g_autoptr (GArray) clues = pz_cells_new ();
  g_autoptr (GArray) whites = pz_cells_new ();
  g_autofree char *clue = NULL;
  g_autofree char *white = NULL;

  for (guint i = 0; i < clash->len; i++)
    {
      const PzCell cell = g_array_index (clash, PzCell, i);

      g_array_append_val (pz_akari_is_clue (grid->cells[cell]) ? clues : whites, cell);
    }
  if (clues->len == 0)
    return g_strdup (_ ("No way of placing bulbs meets every clue and lights every cell."));

  clue = first_place (grid, clues);
  if (clash->len == 1)
    /* Translators: %s is a place, such as "row 3, column 4". */
    return g_strdup_printf (_ ("The clue at %s asks for more bulbs than it has white sides."),
                            clue);
  if (whites->len == 0)
    /* Translators: %s is a place, such as "row 3, column 4". */
    return g_strdup_printf (ngettext ("The clue at %s clashes with %u other clue.",
                                      "The clue at %s clashes with %u other clues.",
                                      clues->len - 1),
                            clue, clues->len - 1);

  white = first_place (grid, whites);
  if (whites->len == 1)
    /* Translators: each %s is a place, such as "row 3, column 4". */
    return g_strdup_printf (
        clues->len == 1 ? _ ("Meeting the clue at %s leaves the cell at %s dark.")
                        : _ ("Meeting the clue at %s and those that bear on it leaves the cell at "
                             "%s dark."),
        clue, white);
  /* Translators: each %s is a place, such as "row 3, column 4". */
  return g_strdup_printf (
      clues->len == 1 ? _ ("Meeting the clue at %s leaves the cell at %s, or another, dark.")
                      : _ ("Meeting the clue at %s and those that bear on it leaves the cell at "
                           "%s, or another, dark."),
      clue, white);
}

static void
report_clash (const PzGrid *grid, const PzBudget *budget, PzReport *report)
{
  g_autoptr (GArray) clash = pz_akari_find_clash (grid, budget);
  g_autofree char *message = describe_clash (grid, clash);

  pz_finding_add_cells (pz_report_add (report, &pz_finding_no_solution, "%s", message), clash);
}

/* A designer sees a second answer at a glance when it differs in one spot. */
static void
simplify_second_solution (const PzGrid *grid, PzReport *report)
{
  g_autoptr (PzGrid) variant =
      pz_akari_simplest_variant (grid, report->solution, report->second_solution);

  pz_grid_replace (&report->second_solution, variant);
  pz_akari_offer_solution (report, variant);
}

static void
report_second_solution (PzReport *report)
{
  g_autoptr (GArray) cells = pz_grid_differences (report->solution, report->second_solution);
  g_autofree char *place = first_place (report->solution, cells);
  PzFinding *finding = pz_report_add (
      report, &pz_finding_multiple_solutions,
      /* Translators: %s is a place, such as "row 3, column 4". */
      ngettext ("There is a second solution, which differs in %u cell, starting at %s.",
                "There is a second solution, which differs in %u cells, starting at %s.",
                cells->len),
      cells->len, place);

  pz_finding_add_cells (finding, cells);
  pz_finding_show (finding, _ ("First answer"), report->solution, cells);
  pz_finding_show (finding, _ ("Second answer"), report->second_solution, cells);
}

static char *
describe_fault (PzAkariFault fault, const char *place)
{
  switch (fault)
    {
    case PZ_AKARI_FAULT_LIT_BULB:
      /* Translators: %s is a place, such as "row 3, column 4". */
      return g_strdup_printf (_ ("In the stored solution, the bulb at %s lights another."), place);
    case PZ_AKARI_FAULT_CLUE:
      /* Translators: %s is a place, such as "row 3, column 4". */
      return g_strdup_printf (_ ("The stored solution does not meet the clue at %s."), place);
    case PZ_AKARI_FAULT_DARK:
      /* Translators: %s is a place, such as "row 3, column 4". */
      return g_strdup_printf (_ ("The stored solution leaves the cell at %s dark."), place);
    case PZ_AKARI_FAULT_REDRAWN:
    case PZ_AKARI_FAULT_NONE:
    default:
      /* Translators: %s is a place, such as "row 3, column 4". */
      return g_strdup_printf (_ ("The stored solution differs from the grid at %s."), place);
    }
}

/* Names the gravest rule that the stored solution breaks, with every cell at which it does. */
static void
report_wrong_solution (const PzPuzzle *puzzle, PzReport *report)
{
  g_autoptr (GArray) cells = pz_cells_new ();
  g_autofree char *place = NULL;
  g_autofree char *message = NULL;
  PzAkariFault gravest = PZ_AKARI_FAULT_DARK;
  PzFinding *finding;

  for (PzCell cell = 0; cell < pz_grid_area (puzzle->grid); cell++)
    {
      const PzAkariFault fault = pz_akari_fault_at (puzzle->grid, puzzle->solution, cell);

      if (fault == PZ_AKARI_FAULT_NONE || fault > gravest)
        continue;
      if (fault < gravest)
        g_array_set_size (cells, 0);
      gravest = fault;
      g_array_append_val (cells, cell);
    }

  place = first_place (puzzle->grid, cells);
  message = describe_fault (gravest, place);
  finding = pz_report_add (report, &pz_finding_wrong_solution, "%s", message);
  pz_finding_add_cells (finding, cells);
  pz_finding_show (finding, _ ("Stored solution"), puzzle->solution, cells);
}

static void
check_stored_solution (const PzPuzzle *puzzle, PzReport *report)
{
  if (!pz_akari_verify (puzzle, puzzle->solution))
    report_wrong_solution (puzzle, report);
  else if (report->solution != NULL)
    /* The search knew nothing of it, so where the budget ended it may be the best known. */
    pz_akari_offer_solution (report, puzzle->solution);
}

static void
show_cheapest (PzFinding *finding, const PzReport *report)
{
  const guint bulbs = pz_akari_report (report)->par_upper;
  g_autofree char *caption = g_strdup_printf (
      ngettext ("A solution with %u bulb", "A solution with %u bulbs", bulbs), bulbs);

  pz_finding_show (finding, caption, report->solution, NULL);
}

/* Bounds are enough to refute a claim that lies outside them. */
static void
check_stated_par (guint stated, PzReport *report)
{
  const guint lower = pz_akari_report (report)->par_lower;
  const guint upper = pz_akari_report (report)->par_upper;

  if (stated > upper)
    show_cheapest (
        pz_report_add (report, &pz_akari_par_beatable,
                       ngettext ("The stored par is %u, but %u bulb is enough.",
                                 "The stored par is %u, but %u bulbs are enough.", upper),
                       stated, upper),
        report);
  else if (stated < lower)
    show_cheapest (
        pz_report_add (report, &pz_akari_par_unreachable,
                       ngettext ("The stored par is %u, but every solution has at least %u bulb.",
                                 "The stored par is %u, but every solution has at least %u bulbs.",
                                 lower),
                       stated, lower),
        report);
}

static void
report_search_limit (PzReport *report)
{
  if (report->solution == NULL)
    pz_report_add (report, &pz_finding_search_limit,
                   _ ("The search ended before it could tell whether there is a solution."));
  else if (report->solutions == PZ_SOLUTIONS_UNKNOWN)
    pz_report_add (report, &pz_finding_search_limit,
                   _ ("The search ended before it could tell whether there is a second solution."));
  else
    show_cheapest (pz_report_add (report, &pz_finding_search_limit,
                                  _ ("The search ended before it could prove the par, which is at "
                                     "least %u and at most %u."),
                                  pz_akari_report (report)->par_lower,
                                  pz_akari_report (report)->par_upper),
                   report);
}

static gboolean
is_par_trivial (const PzGrid *grid, const PzBudget *budget, const PzReport *report)
{
  return pz_grid_count (report->second_solution, PZ_AKARI_BULB)
             == pz_akari_report (report)->par_upper
         && pz_akari_has_most_bulbs (grid, report->solution, budget);
}

static void
judge_solutions (const PzAkari *akari, const PzBudget *budget, PzReport *report)
{
  const gboolean proven = pz_akari_has_proven_par (report);

  if (akari->stated_par != PZ_AKARI_NO_PAR && report->solution != NULL)
    check_stated_par (akari->stated_par, report);
  if (report->solutions == PZ_SOLUTIONS_UNKNOWN || !proven)
    report_search_limit (report);
  if (report->solutions == PZ_SOLUTIONS_ONE && akari->goal == PZ_AKARI_GOAL_PAR)
    pz_report_add (report, &pz_akari_par_one_solution,
                   _ ("The goal is par, but there is only one solution."));
  if (report->solutions != PZ_SOLUTIONS_MANY)
    return;

  if (akari->goal == PZ_AKARI_GOAL_UNIQUE)
    report_second_solution (report);
  else if (proven && is_par_trivial (akari->puzzle.grid, budget, report))
    pz_report_add (report, &pz_akari_par_trivial,
                   _ ("Every solution has the same number of bulbs, so a player cannot miss par."));
}

void
pz_akari_check (const PzPuzzle *puzzle, const PzBudget *budget, PzReport *report)
{
  if (pz_grid_count (puzzle->grid, PZ_AKARI_WHITE) == 0)
    {
      pz_report_add (report, &pz_finding_empty_board, _ ("The board has no white cell to light."));
      return;
    }

  pz_akari_find_par (puzzle->grid, budget, report);
  if (pz_budget_is_cancelled (budget))
    return;

  if (puzzle->solution != NULL)
    check_stored_solution (puzzle, report);
  if (report->solutions == PZ_SOLUTIONS_MANY && pz_akari (puzzle)->goal == PZ_AKARI_GOAL_UNIQUE)
    simplify_second_solution (puzzle->grid, report);
  if (report->solutions == PZ_SOLUTIONS_NONE)
    report_clash (puzzle->grid, budget, report);
  else
    judge_solutions (pz_akari (puzzle), budget, report);
}
