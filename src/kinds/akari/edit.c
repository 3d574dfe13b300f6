#include "kinds/akari/edit.h"

PzPuzzle *
pz_akari_paint (const PzPuzzle *puzzle, const GArray *cells, PzToken token,
                PzAkariSymmetry symmetry)
{
  g_autoptr (PzGrid) grid = pz_grid_copy (puzzle->grid);

  for (guint i = 0; i < cells->len; i++)
    {
      const PzCell cell = g_array_index (cells, PzCell, i);
      PzCell images[PZ_AKARI_MOST_IMAGES];
      const guint n_images = pz_akari_symmetry_images (symmetry, grid, cell, images);

      for (guint j = 0; j < n_images; j++)
        if (pz_akari_is_wall (grid->cells[images[j]]) != pz_akari_is_wall (token))
          grid->cells[images[j]] = MIN (token, PZ_AKARI_WALL);
      grid->cells[cell] = token;
    }
  return puzzle->kind->redraw (puzzle, grid, NULL);
}

PzPuzzle *
pz_akari_with_goal (const PzPuzzle *puzzle, PzAkariGoal goal)
{
  PzPuzzle *edited = pz_puzzle_copy (puzzle);

  pz_akari_writable (edited)->goal = goal;
  return edited;
}
