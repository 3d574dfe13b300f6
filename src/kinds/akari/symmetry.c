#include "kinds/akari/symmetry.h"

#include <glib/gi18n.h>

#include "kinds/akari/puzzle.h"

static const struct
{
  const char *name;
  const char *title;
  PzTurn turns[PZ_AKARI_MOST_IMAGES];
} symmetries[] = {
  { "none", N_ ("No symmetry"), { PZ_TURN_NONE } },
  { "mirror", N_ ("Mirror"), { PZ_TURN_NONE, PZ_TURN_MIRROR } },
  { "mirror4",
    N_ ("Mirror both ways"),
    { PZ_TURN_NONE, PZ_TURN_MIRROR, PZ_TURN_FLIP, PZ_TURN_HALF } },
  { "rotate", N_ ("Half turn"), { PZ_TURN_NONE, PZ_TURN_HALF } },
  { "rotate4",
    N_ ("Quarter turns"),
    { PZ_TURN_NONE, PZ_TURN_HALF, PZ_TURN_CLOCKWISE, PZ_TURN_ANTICLOCKWISE } },
};

const char *
pz_akari_symmetry_name (PzAkariSymmetry symmetry)
{
  return symmetries[symmetry].name;
}

const char *
pz_akari_symmetry_title (PzAkariSymmetry symmetry)
{
  return _ (symmetries[symmetry].title);
}

guint
pz_akari_symmetry_images (PzAkariSymmetry symmetry, const PzGrid *grid, PzCell cell,
                          PzCell images[PZ_AKARI_MOST_IMAGES])
{
  guint count = 0;

  for (guint i = 0; i < PZ_AKARI_MOST_IMAGES; i++)
    {
      const PzTurn turn = symmetries[symmetry].turns[i];
      guint known = 0;

      if ((turn & PZ_TURN_TRANSPOSE) && grid->width != grid->height)
        continue;
      images[count] = pz_grid_turn_cell (grid, cell, turn);
      while (images[known] != images[count])
        known++;
      count += known == count;
    }
  return count;
}

PzAkariSymmetry
pz_akari_symmetry_named (const char *name)
{
  for (PzAkariSymmetry symmetry = 0; symmetry < PZ_AKARI_N_SYMMETRIES; symmetry++)
    if (g_strcmp0 (name, symmetries[symmetry].name) == 0)
      return symmetry;
  return PZ_AKARI_SYMMETRY_NONE;
}

PzCell
pz_akari_find_asymmetric_wall (PzAkariSymmetry symmetry, const PzGrid *grid)
{
  PzCell images[PZ_AKARI_MOST_IMAGES];

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    for (guint i = pz_akari_symmetry_images (symmetry, grid, cell, images); i-- > 0;)
      if (pz_akari_is_wall (grid->cells[cell]) && !pz_akari_is_wall (grid->cells[images[i]]))
        return cell;
  return PZ_CELL_NONE;
}
