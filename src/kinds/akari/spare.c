#include "kinds/akari/spare.h"

#include "kinds/akari/solve/clue-solver.h"
#include "kinds/akari/symmetry.h"

/* A clue shuts out nothing if no other number in its place has a solution. */
static PzSatAnswer
find_shut_out (PzClueSolver *solver, PzGrid *grid, PzCell cell)
{
  const PzToken clue = grid->cells[cell];
  const guint room = pz_akari_count_beside (grid, cell, PZ_AKARI_WHITE);
  PzSatAnswer answer = PZ_SAT_REFUTED;

  for (guint bulbs = 0; bulbs <= room && answer == PZ_SAT_REFUTED; bulbs++)
    if (pz_akari_clue (bulbs) != clue)
      {
        grid->cells[cell] = pz_akari_clue (bulbs);
        answer = pz_clue_solver_solve (solver, grid, NULL, NULL);
      }
  grid->cells[cell] = clue;
  return answer;
}

/* Takes the number off @cell and its images, if all of them are spare. */
static PzSatAnswer
try_without (PzClueSolver *solver, const PzConstraints *constraints, PzGrid **grid, PzCell cell)
{
  g_autoptr (PzGrid) fewer = pz_grid_copy (*grid);
  PzCell images[PZ_AKARI_MOST_IMAGES];
  const guint count = pz_akari_symmetry_images (pz_akari_symmetry_named (constraints->symmetry),
                                                fewer, cell, images);

  for (guint i = 0; i < count; i++)
    if (pz_akari_is_clue (fewer->cells[images[i]]))
      {
        const PzSatAnswer answer = pz_constraints_is_locked (constraints, images[i])
                                       ? PZ_SAT_SATISFIED
                                       : find_shut_out (solver, fewer, images[i]);

        if (answer != PZ_SAT_REFUTED)
          return answer;
        fewer->cells[images[i]] = PZ_AKARI_WALL;
      }
  pz_grid_replace (grid, fewer);
  return PZ_SAT_REFUTED;
}

GArray *
pz_akari_spare_clues (const PzGrid *grid, const PzConstraints *constraints, const PzBudget *budget,
                      gboolean *complete)
{
  g_autoptr (PzClueSolver) solver = pz_clue_solver_new (grid, budget);
  g_autoptr (PzGrid) left = pz_grid_ref (grid);
  PzSatAnswer answer = pz_clue_solver_solve (solver, grid, NULL, NULL);
  const gboolean solvable = answer == PZ_SAT_SATISFIED;

  for (PzCell cell = 0; solvable && cell < pz_grid_area (grid) && answer != PZ_SAT_UNKNOWN; cell++)
    if (pz_akari_is_clue (left->cells[cell]))
      answer = try_without (solver, constraints, &left, cell);
  if (complete != NULL)
    *complete = answer != PZ_SAT_UNKNOWN;
  return pz_grid_differences (grid, left);
}

PzPuzzle *
pz_akari_without_clues (const PzPuzzle *puzzle, const GArray *cells)
{
  g_autoptr (PzGrid) grid = pz_grid_with (puzzle->grid, cells, PZ_AKARI_WALL);

  return puzzle->kind->redraw (puzzle, grid, NULL);
}
