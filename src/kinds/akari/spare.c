#include "kinds/akari/spare.h"

#include "kinds/akari/repair/context.h"

/* A clue shuts out nothing if no other number in its place has a solution. */
static gboolean
is_spare (PzAkariRepairContext *context, const PzGrid *grid, PzCell cell)
{
  PzCell sides[4];
  const guint room = pz_akari_white_sides (grid, cell, sides);

  for (guint bulbs = 0; bulbs <= room; bulbs++)
    {
      g_autoptr (PzGrid) other = pz_grid_with (grid, cell, pz_akari_clue (bulbs));

      if (other->cells[cell] != grid->cells[cell]
          && pz_akari_repair_context_count (context, other, NULL) != PZ_SOLUTIONS_NONE)
        return FALSE;
    }
  return TRUE;
}

GArray *
pz_akari_spare_clues (const PzPuzzle *puzzle, const PzBudget *budget)
{
  PzAkariRepairContext context = pz_akari_repair_context_start (puzzle, budget);
  g_autoptr (PzGrid) grid = pz_grid_copy (puzzle->grid);

  if (pz_akari_repair_context_count (&context, grid, NULL) != PZ_SOLUTIONS_NONE)
    for (PzCell cell = 0;
         cell < pz_grid_area (grid) && pz_akari_repair_context_may_go_on (&context); cell++)
      if (pz_akari_is_clue (grid->cells[cell]) && is_spare (&context, grid, cell))
        grid->cells[cell] = PZ_AKARI_WALL;
  return pz_grid_differences (puzzle->grid, grid);
}

PzPuzzle *
pz_akari_without_clues (const PzPuzzle *puzzle, const GArray *cells)
{
  g_autoptr (PzGrid) grid = pz_grid_copy (puzzle->grid);

  for (guint i = 0; i < cells->len; i++)
    grid->cells[g_array_index (cells, PzCell, i)] = PZ_AKARI_WALL;
  return puzzle->kind->redraw (puzzle, grid, NULL);
}
