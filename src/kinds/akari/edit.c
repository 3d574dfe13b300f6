#include "kinds/akari/edit.h"

static void
paint_twins (PzGrid *grid, PzCell cell, gboolean wall, PzAkariTwins twins)
{
  for (PzTurn turn = PZ_TURN_NONE; turn < PZ_N_TURNS; turn++)
    {
      const gboolean fits = grid->width == grid->height || !(turn & PZ_TURN_TRANSPOSE);
      PzToken *twin = &grid->cells[pz_grid_turn_cell (grid, cell, turn)];

      if (fits && (twins & PZ_AKARI_TWIN (turn)) && pz_akari_is_wall (*twin) != wall)
        *twin = wall ? PZ_AKARI_WALL : PZ_AKARI_WHITE;
    }
}

PzPuzzle *
pz_akari_paint (const PzPuzzle *puzzle, const GArray *cells, PzToken token, PzAkariTwins twins)
{
  g_autoptr (PzGrid) grid = pz_grid_copy (puzzle->grid);

  for (guint i = 0; i < cells->len; i++)
    {
      const PzCell cell = g_array_index (cells, PzCell, i);

      grid->cells[cell] = token;
      paint_twins (grid, cell, pz_akari_is_wall (token), twins);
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
