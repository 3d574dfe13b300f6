#include "kinds/mathmaster/finish/drawing.h"

#include <glib/gi18n.h>

#include "core/check.h"
#include "core/error.h"
#include "core/text.h"

gpointer
pz_math_refuse (GError **error, const char *message)
{
  g_set_error_literal (error, PZ_ERROR, PZ_ERROR_INVALID, message);
  return NULL;
}

PzGrid *
pz_math_uncover (const PzPuzzle *puzzle)
{
  PzGrid *grid = pz_grid_copy (puzzle->grid);

  for (PzCell cell = 0; puzzle->solution != NULL && cell < pz_grid_area (grid); cell++)
    if (grid->cells[cell] == PZ_MATH_BLANK && pz_math_is_face (puzzle->solution->cells[cell]))
      grid->cells[cell] = puzzle->solution->cells[cell];
  return grid;
}

PzMathShape *
pz_math_read_drawing (const PzGrid *grid, const PzMathRules *rules, GError **error)
{
  g_autoptr (PzMathShape) shape = pz_math_shape_new (grid);

  if (shape->flaws->len > 0)
    {
      g_autofree char *place =
          pz_text_place (grid, g_array_index (shape->flaws, PzMathFlaw, 0).culprit);

      g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
                   /* Translators: %s is a place, as in "row 3, column 4". */
                   _ ("The cell at %s is not part of a proper equation. Mend that first."), place);
      return NULL;
    }
  if (shape->n_equations == 0)
    return pz_math_refuse (error, _ ("Draw an equation first, such as ? + ? = ?."));

  for (guint i = 0; i < shape->n_equations; i++)
    if (pz_math_equation_is_false (&shape->equations[i], grid, rules))
      {
        g_autofree char *name = pz_math_equation_name (&shape->equations[i], grid);

        g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
                     /* Translators: %s is an equation and its place. */
                     _ ("%s does not hold under this board’s rules. Mend that first."), name);
        return NULL;
      }
  return g_steal_pointer (&shape);
}

guint
pz_math_measure_distance (const PzPuzzle *puzzle, const PzConstraints *constraints,
                          const PzBudget *budget)
{
  const PzBudget silent = pz_budget_silent (budget);
  g_autoptr (PzReport) report = pz_check_puzzle (puzzle, &silent, NULL);
  g_autoptr (PzPath) path = NULL;

  if (report == NULL || report->solutions != PZ_SOLUTIONS_ONE)
    return G_MAXUINT;
  if (constraints->grade == PZ_GRADE_NONE && constraints->teaches == NULL)
    return 0;
  path = pz_path_outline (puzzle, report, &silent);
  return pz_constraints_distance (constraints, path);
}
