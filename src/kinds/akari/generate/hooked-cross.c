#include "kinds/akari/generate/hooked-cross.h"

static gboolean
is_wall_at (const PzGrid *walls, PzCell from, int down, int right)
{
  const PzCell cell = pz_grid_step (walls, from, down, right);

  return cell != PZ_CELL_NONE && pz_akari_is_wall (walls->cells[cell]);
}

/* Whether the walls at this offset from @centre, and at its three quarter turns, are all there. */
static gboolean
has_four (const PzGrid *walls, PzCell centre, int down, int right)
{
  return is_wall_at (walls, centre, down, right) && is_wall_at (walls, centre, right, -down)
         && is_wall_at (walls, centre, -down, -right) && is_wall_at (walls, centre, -right, down);
}

/* Hooks need arms of two cells, upright or slanting. And four walls on the diagonals that each go
 * on to the same side are hooks themselves, with a white hooked cross between them. */
static gboolean
is_centre (const PzGrid *walls, PzCell cell)
{
  return (has_four (walls, cell, 0, 1) && has_four (walls, cell, 0, 2))
         || (has_four (walls, cell, 1, 1)
             && (has_four (walls, cell, 1, 2) || has_four (walls, cell, 2, 1)
                 || has_four (walls, cell, 2, 2)));
}

/* Quarter turns make four hooks of any wall that runs out along a middle row or a diagonal and then
 * turns, whether or not it reaches the centre. */
static gboolean
has_hook_on_axis (const PzGrid *walls)
{
  for (guint row = (walls->height - 1) / 2; row <= walls->height / 2; row++)
    for (guint column = walls->width / 2 + 1; column < walls->width; column++)
      {
        const PzCell cell = pz_grid_cell (walls, row, column);

        if (is_wall_at (walls, cell, 0, 0) && is_wall_at (walls, cell, 0, -1)
            && (is_wall_at (walls, cell, -1, 0) || is_wall_at (walls, cell, 1, 0)))
          return TRUE;
      }
  for (guint place = walls->width / 2 + 1; place < walls->width; place++)
    {
      const PzCell cell = pz_grid_cell (walls, place, place);

      if (is_wall_at (walls, cell, 0, 0) && is_wall_at (walls, cell, -1, -1)
          && (is_wall_at (walls, cell, 0, 1) || is_wall_at (walls, cell, 1, 0)
              || is_wall_at (walls, cell, -1, 1) || is_wall_at (walls, cell, 1, -1)))
        return TRUE;
    }
  return FALSE;
}

gboolean
pz_akari_has_hooked_cross (const PzGrid *walls, PzAkariSymmetry symmetry)
{
  for (guint row = 2; row + 2 < walls->height; row++)
    for (guint column = 2; column + 2 < walls->width; column++)
      {
        const PzCell cell = pz_grid_cell (walls, row, column);

        if ((pz_akari_is_wall (walls->cells[cell + 1])
             || pz_akari_is_wall (walls->cells[cell + walls->width + 1]))
            && is_centre (walls, cell))
          return TRUE;
      }
  return symmetry == PZ_AKARI_SYMMETRY_ROTATE4 && has_hook_on_axis (walls);
}
