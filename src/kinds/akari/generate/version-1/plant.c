#include "kinds/akari/generate/version-1/plant.h"

#include "kinds/akari/deduce/rounds.h"
#include "kinds/akari/generate/relight.h"

/* After so many changes in a row without progress, bulbs prefer to stand beside walls. That gives
 * more away, so only easy boards start with it. */
#define TRIES_ANYWHERE 3

/* A try ends after so many changes in a row without progress, and one more for each so many cells.
 */
#define PATIENCE 20
#define CELLS_PER_PATIENCE 4

/* And after so many marks, however well it goes. */
#define MOST_WORK 150000000

guint
pz_akari_count_unsolved (PzPencilMarks *pencil, const PzGrid *grid, PzGrade grade)
{
  pz_pencil_marks_restart (pencil, grid);
  pz_akari_solve_within (pencil, grade);
  return pz_pencil_marks_count_open (pencil);
}

PzGrid *
pz_akari_plant_solution (PzPencilMarks *pencil, const PzGrid *walls, PzGrade grade, guint most_open,
                         PzRng *rng, GCancellable *cancellable)
{
  const guint patience = PATIENCE + pz_grid_area (walls) / CELLS_PER_PATIENCE;
  g_autoptr (GArray) best = pz_cells_new ();
  g_autoptr (GArray) best_open = pz_cells_new ();
  g_autoptr (GArray) bulbs = pz_cells_new ();
  guint fewest = G_MAXUINT;

  for (guint idle = 0;
       idle < patience && pencil->work < MOST_WORK && !g_cancellable_is_cancelled (cancellable);
       idle++)
    {
      g_autoptr (PzGrid) grid = NULL;
      guint open;

      pz_pencil_marks_restart (pencil, walls);
      pz_akari_relight (pencil, best, pz_cells_draw (best_open, rng),
                        grade == PZ_GRADE_EASY || idle >= TRIES_ANYWHERE, rng);
      pz_pencil_marks_list (pencil, PZ_AKARI_BULB, bulbs);
      grid = pz_akari_number_walls (pencil);
      open = pz_akari_count_unsolved (pencil, grid, grade);
      if (open <= most_open)
        return g_steal_pointer (&grid);
      if (open > fewest)
        continue;

      if (open < fewest)
        idle = 0;
      fewest = open;
      g_array_append_vals (g_array_set_size (best, 0), bulbs->data, bulbs->len);
      pz_pencil_marks_list (pencil, PZ_AKARI_WHITE, best_open);
    }
  return NULL;
}
