#include "kinds/akari/generate/imitate.h"

#include "kinds/akari/generate/settings.h"

static gboolean
has_symmetry (const PzGrid *grid, PzAkariSymmetry symmetry)
{
  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    {
      PzCell images[PZ_AKARI_MOST_IMAGES];

      for (guint i = pz_akari_symmetry_images (symmetry, grid, cell, images); i-- > 0;)
        if (pz_akari_is_wall (grid->cells[images[i]]) != pz_akari_is_wall (grid->cells[cell]))
          return FALSE;
    }
  return symmetry != PZ_AKARI_SYMMETRY_ROTATE4 || grid->width == grid->height;
}

static guint
shift_side (guint side, int shift)
{
  return CLAMP ((int) side + shift, PZ_AKARI_LEAST_GENERATED_SIDE, PZ_AKARI_MOST_GENERATED_SIDE);
}

/* The size shifts only where the grades end. */
char *
pz_akari_imitate (const PzPuzzle *puzzle, PzGrade grade, int shift)
{
  const PzGrid *grid = puzzle->grid;
  const int shifted = (int) grade + shift;
  const guint walls = 100 - 100 * pz_grid_count (grid, PZ_AKARI_WHITE) / pz_grid_area (grid);
  PzAkariSettings settings = {
    .goal = pz_akari (puzzle)->goal,
    .clues = PZ_ALL_CLUES,
    .difficulty = CLAMP (shifted, PZ_GRADE_EASY, PZ_GRADE_EXPERT),
    .symmetry = PZ_AKARI_N_SYMMETRIES - 1,
    .walls = CLAMP (walls, PZ_AKARI_LEAST_WALLS, PZ_AKARI_MOST_WALLS),
  };

  settings.width = shift_side (grid->width, shifted - (int) settings.difficulty);
  settings.height = shift_side (grid->height, shifted - (int) settings.difficulty);
  while (!has_symmetry (grid, settings.symmetry))
    settings.symmetry--;
  return pz_akari_settings_spell (&settings, NULL);
}
