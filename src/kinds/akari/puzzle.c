#include "kinds/akari/puzzle.h"

const char *const pz_akari_goal_names[] = { "par", "unique", NULL };

guint
pz_akari_white_sides (const PzGrid *grid, PzCell cell, PzCell sides[4])
{
  const PzCell beside[] = { pz_grid_step (grid, cell, -1, 0), pz_grid_step (grid, cell, 0, -1),
                            pz_grid_step (grid, cell, 0, 1), pz_grid_step (grid, cell, 1, 0) };
  guint count = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (beside); i++)
    if (beside[i] != PZ_CELL_NONE && !pz_akari_is_wall (grid->cells[beside[i]]))
      sides[count++] = beside[i];
  return count;
}
