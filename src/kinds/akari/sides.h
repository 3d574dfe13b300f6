#pragma once

#include "kinds/akari/puzzle.h"

/* How many of the up to four cells beside @cell hold @token. */
static inline guint
pz_akari_count_beside (const PzGrid *grid, PzCell cell, PzToken token)
{
  const guint column = pz_grid_column (grid, cell);

  return (cell >= grid->width && grid->cells[cell - grid->width] == token)
         + (column > 0 && grid->cells[cell - 1] == token)
         + (column + 1 < grid->width && grid->cells[cell + 1] == token)
         + (cell + grid->width < pz_grid_area (grid) && grid->cells[cell + grid->width] == token);
}
