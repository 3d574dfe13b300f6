/* Says why a stored solution cannot be played. */
#include <glib/gi18n.h>

#include "core/text.h"
#include "kinds/mathmaster/check/findings.h"
#include "kinds/mathmaster/edit.h"
#include "kinds/mathmaster/report.h"
#include "kinds/mathmaster/tiles.h"

static void
show_stored (const PzMathCheck *check, PzFinding *finding, GArray *cells)
{
  pz_finding_add_cells (finding, cells);
  pz_finding_show (finding, _ ("Stored solution"), check->puzzle->solution, cells);
}

static gboolean
report_differences_from_grid (const PzMathCheck *check)
{
  const PzGrid *grid = check->puzzle->grid;
  const PzGrid *stored = check->puzzle->solution;
  g_autoptr (GArray) cells = pz_cells_new ();
  g_autofree char *place = NULL;

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    {
      const guint blank = check->shape->blank_at[cell];

      if (blank == PZ_MATH_NO_BLANK
              ? stored->cells[cell] != grid->cells[cell]
              : !pz_math_blank_takes (&check->shape->blanks[blank], stored->cells[cell]))
        g_array_append_val (cells, cell);
    }
  if (cells->len == 0)
    return FALSE;

  place = pz_text_place (grid, g_array_index (cells, PzCell, 0));
  show_stored (check,
               pz_report_add (check->report, &pz_finding_wrong_solution,
                              _ ("The stored solution differs from the grid at %s."), place),
               cells);
  return TRUE;
}

/* Why @equation, the first that fails in the stored solution, does. */
static char *
describe_false (const PzMathCheck *check, const PzMathEquation *equation)
{
  const PzGrid *stored = check->puzzle->solution;
  g_autoptr (PzPuzzle) reordered = pz_math_with_other_order (check->puzzle);
  g_autofree char *name = pz_math_equation_name (equation, stored);
  PzMathRules without_boss = pz_math (check->puzzle)->rules;
  gboolean holds_reordered = TRUE;

  without_boss.results = PZ_MATH_RESULTS_ANY;
  if (pz_math_equation_holds (equation, stored, &without_boss))
    /* Translators: %s is an equation. */
    return g_strdup_printf (_ ("In the stored solution, %s breaks the boss rule."), name);

  for (guint i = 0; i < check->shape->n_equations; i++)
    holds_reordered &=
        pz_math_equation_holds (&check->shape->equations[i], stored, &pz_math (reordered)->rules);
  if (!holds_reordered)
    /* Translators: %s is an equation. */
    return g_strdup_printf (_ ("In the stored solution, %s is false."), name);
  return g_strdup_printf (
      without_boss.order == PZ_MATH_ORDER_STANDARD
          /* Translators: %s is an equation. */
          ? _ ("The stored solution holds from left to right, but in the board’s standard order %s "
               "is false.")
          /* Translators: %s is an equation. */
          : _ ("The stored solution holds in the standard order, but from left to right, as the "
               "board is worked, %s is false."),
      name);
}

static gboolean
report_false_equations (const PzMathCheck *check)
{
  const PzGrid *stored = check->puzzle->solution;
  const PzMathRules *rules = &pz_math (check->puzzle)->rules;
  g_autoptr (GArray) cells = pz_cells_new ();
  const PzMathEquation *first = NULL;
  g_autofree char *message = NULL;

  for (guint i = 0; i < check->shape->n_equations; i++)
    if (!pz_math_equation_holds (&check->shape->equations[i], stored, rules))
      {
        first = first != NULL ? first : &check->shape->equations[i];
        pz_math_equation_add_cells (&check->shape->equations[i], cells);
      }
  if (first == NULL)
    return FALSE;

  message = describe_false (check, first);
  show_stored (check, pz_report_add (check->report, &pz_finding_wrong_solution, "%s", message),
               cells);
  return TRUE;
}

static void
report_missing_tiles (const PzMathCheck *check)
{
  const PzGrid *stored = check->puzzle->solution;
  g_autoptr (GArray) missing = pz_math_tiles_missing (check->puzzle, stored);
  g_autoptr (GArray) faces = pz_math_tiles_distinct (missing);
  g_autoptr (GArray) cells = pz_cells_new ();
  g_autofree char *names = NULL;
  PzFinding *finding;

  if (pz_math (check->puzzle)->tray != NULL)
    {
      names = pz_math_tiles_text (missing);
      finding = pz_report_add (
          check->report, &pz_math_missing_tile,
          ngettext ("The tray lacks a tile that the stored solution needs: %s.",
                    "The tray lacks tiles that the stored solution needs: %s.", missing->len),
          names);
    }
  else
    {
      names = pz_math_tiles_text (faces);
      finding = pz_report_add (
          check->report, &pz_math_missing_tile,
          /* Translators: %s is a list of numbers and operators. */
          _ ("The stored solution needs %s, which the rules do not let the player type."), names);
    }

  for (guint i = 0; i < check->shape->n_blanks; i++)
    if (pz_math_tiles_count (faces, stored->cells[check->shape->blanks[i].cell]) > 0)
      g_array_append_val (cells, check->shape->blanks[i].cell);
  g_array_append_vals (finding->tiles, faces->data, faces->len);
  show_stored (check, finding, cells);
}

void
pz_math_report_stored_solution (const PzMathCheck *check)
{
  if (!report_differences_from_grid (check) && !report_false_equations (check))
    report_missing_tiles (check);
}
