/* Turning malformed runs into equations, or erasing them. */
#include <glib/gi18n.h>

#include "core/text.h"
#include "kinds/mathmaster/edit.h"
#include "kinds/mathmaster/repair/context.h"
#include "kinds/mathmaster/tiles.h"

/* Offers an = in place of each operator or blank of a run that lacks one, the last first. */
static void
offer_equals_sign (PzMathRepairContext *context, const PzMathFlaw *flaw)
{
  guint offered = 0;

  for (guint numbers = flaw->length / 2; numbers > 0 && offered < context->breadth; numbers--)
    {
      const PzCell cell = flaw->first + (2 * numbers - 1) * flaw->stride;
      g_autoptr (PzPuzzle) after = pz_math_write (context->puzzle, cell, PZ_MATH_EQUALS);
      g_autoptr (PzMathShape) shape = pz_math_shape_new (after->grid);
      g_autofree char *place = pz_text_place (after->grid, cell);

      if (shape->flaws->len < context->shape->flaws->len)
        offered += pz_math_offer (context, after, 1, g_strdup_printf (_ ("Put an = at %s"), place));
    }
}

/* Offers a face of the right sort for @cell, if that is all that the shape lacks. */
static void
offer_right_sort (PzMathRepairContext *context, PzCell cell, gboolean is_operator)
{
  g_autoptr (GArray) faces = pz_math_allowed_faces (&pz_math (context->puzzle)->rules);
  g_autoptr (GArray) fitting = pz_math_tiles_of_sort (faces, is_operator);
  g_autoptr (PzPuzzle) trial =
      pz_math_write (context->puzzle, cell, is_operator ? PZ_MATH_ADD : PZ_MATH_ZERO);
  g_autoptr (PzMathShape) shape = pz_math_shape_new (trial->grid);

  if (shape->flaws->len == 0)
    pz_math_offer_change (context, shape, cell, fitting);
}

/* Erases the cells that are in no equation; or, if all are in one, those at fault. FALSE if there
 * was nothing to erase. */
static gboolean
erase_flaws (PzGrid *grid)
{
  g_autoptr (PzMathShape) shape = pz_math_shape_new (grid);
  g_autofree gboolean *needed = g_new0 (gboolean, pz_grid_area (grid));
  gboolean erased = FALSE;

  for (guint i = 0; i < shape->n_equations; i++)
    for (guint place = 0; place < shape->equations[i].length; place++)
      needed[shape->equations[i].cells[place]] = TRUE;
  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    if (!needed[cell] && grid->cells[cell] != PZ_MATH_NO_CELL)
      {
        grid->cells[cell] = PZ_MATH_NO_CELL;
        erased = TRUE;
      }

  if (!erased && shape->flaws->len > 0)
    grid->cells[g_array_index (shape->flaws, PzMathFlaw, 0).culprit] = PZ_MATH_NO_CELL;
  return shape->flaws->len > 0;
}

/* Erases each cell of @cells alone that leaves the grid well formed. Returns whether one did. */
static gboolean
offer_erasing_one (PzMathRepairContext *context, const GArray *cells)
{
  guint offered = 0;

  for (guint i = 0; i < cells->len && offered < context->breadth; i++)
    {
      const PzCell cell = g_array_index (cells, PzCell, i);
      g_autoptr (PzPuzzle) after = pz_math_write (context->puzzle, cell, PZ_MATH_NO_CELL);
      g_autoptr (PzMathShape) shape = pz_math_shape_new (after->grid);
      g_autofree char *place = pz_text_place (after->grid, cell);

      if (shape->flaws->len == 0)
        offered +=
            pz_math_offer (context, after, 1, g_strdup_printf (_ ("Erase the cell at %s"), place));
    }
  return offered > 0;
}

static void
offer_erasing_all (PzMathRepairContext *context)
{
  const PzPuzzle *puzzle = context->puzzle;
  g_autoptr (PzGrid) grid = pz_grid_copy (puzzle->grid);
  g_autoptr (PzPuzzle) after = NULL;
  g_autoptr (GArray) cells = NULL;

  while (erase_flaws (grid))
    if (pz_budget_is_cancelled (context->budget))
      return;
  after = puzzle->kind->redraw (puzzle, grid, puzzle->solution);
  cells = pz_grid_differences (puzzle->grid, grid);
  pz_math_offer (
      context, after, cells->len,
      g_strdup_printf (ngettext ("Erase %u cell that breaks the shape rules",
                                 "Erase %u cells that break the shape rules", cells->len),
                       cells->len));
}

static PzCell
first_equals_sign (const PzGrid *grid, const PzMathFlaw *flaw)
{
  PzCell cell = flaw->first;

  while (grid->cells[cell] != PZ_MATH_EQUALS)
    cell += flaw->stride;
  return cell;
}

void
pz_math_mend_shape (PzMathRepairContext *context)
{
  const PzMathFlaw *flaw = &g_array_index (context->shape->flaws, PzMathFlaw, 0);

  if (flaw->type == PZ_MATH_FLAW_NO_EQUALS)
    offer_equals_sign (context, flaw);
  else
    offer_right_sort (context, flaw->culprit, flaw->type != PZ_MATH_FLAW_NEEDS_NUMBER);
  if (flaw->type == PZ_MATH_FLAW_SECOND_EQUALS)
    offer_right_sort (context, first_equals_sign (context->puzzle->grid, flaw), TRUE);
  if (!offer_erasing_one (context, context->finding->cells))
    offer_erasing_all (context);
}
