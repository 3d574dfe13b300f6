#include "kinds/akari/generate/plant.h"

#include "kinds/akari/deduce/rounds.h"
#include "kinds/akari/sides.h"

/* Bulbs are laid anew within so many rows and columns of an open cell. */
#define REACH 2

/* After so many changes in a row without progress, bulbs prefer to stand beside walls. That gives
 * more away, so only easy boards start with it. */
#define TRIES_ANYWHERE 3

/* A try ends after so many changes in a row without progress, and one more for each so many cells.
 */
#define PATIENCE 20
#define CELLS_PER_PATIENCE 4

/* And after so many marks, however well it goes. */
#define MOST_WORK 150000000

typedef struct
{
  PzPencilMarks *pencil;
  const PzGrid *walls;
  PzRng *rng;
  GArray *bulbs; /* PzCell: the best solution so far */
  GArray *open;  /* PzCell: what its clues leave open */
} Planter;

guint
pz_akari_count_unsolved (PzPencilMarks *pencil, const PzGrid *grid, PzGrade grade)
{
  pz_pencil_marks_restart (pencil, grid);
  pz_akari_solve_within (pencil, grade);
  return pz_pencil_marks_count_open (pencil);
}

static void
list_cells (const PzPencilMarks *pencil, PzToken token, GArray *cells)
{
  guint count = 0;

  g_array_set_size (cells, pz_grid_area (pencil->position));
  for (PzCell cell = 0; cell < cells->len; cell++)
    if (pz_pencil_marks_token (pencil, cell) == token)
      g_array_index (cells, PzCell, count++) = cell;
  g_array_set_size (cells, count);
}

static gboolean
is_near (const PzPencilMarks *pencil, PzCell a, PzCell b)
{
  const PzGrid *grid = pencil->position;
  const int down = (int) pz_grid_row (grid, a) - (int) pz_grid_row (grid, b);
  const int right = (int) pz_grid_column (grid, a) - (int) pz_grid_column (grid, b);

  return (ABS (down) <= REACH && ABS (right) <= REACH)
         || pencil->cells[a].runs[0] == pencil->cells[b].runs[0]
         || pencil->cells[a].runs[1] == pencil->cells[b].runs[1];
}

/* Starts the pencil marks with the best solution's bulbs, but for those near one of its open cells.
 */
static void
keep_distant_bulbs (Planter *planter)
{
  PzCell trouble;

  pz_pencil_marks_restart (planter->pencil, planter->walls);
  if (planter->open->len == 0)
    return;

  trouble = g_array_index (planter->open, PzCell, pz_rng_below (planter->rng, planter->open->len));
  for (guint i = 0; i < planter->bulbs->len; i++)
    {
      const PzCell bulb = g_array_index (planter->bulbs, PzCell, i);

      if (!is_near (planter->pencil, bulb, trouble))
        pz_pencil_marks_write (planter->pencil, bulb, PZ_AKARI_BULB, PZ_CELL_NONE);
    }
}

/* With @by_walls, bulbs beside walls go first, because no clue can point at any other. */
static void
light_the_rest (Planter *planter, gboolean by_walls)
{
  PzPencilMarks *pencil = planter->pencil;
  g_autoptr (GArray) dark = pz_cells_new ();

  list_cells (pencil, PZ_AKARI_WHITE, dark);
  pz_rng_shuffle (planter->rng, dark->data, dark->len, sizeof (PzCell));
  for (guint pass = by_walls ? 0 : 1; pass < 2; pass++)
    for (guint i = 0; i < dark->len; i++)
      {
        const PzCell cell = g_array_index (dark, PzCell, i);

        if (pz_pencil_marks_is_open (pencil, cell)
            && (pass > 0 || pz_akari_count_beside (planter->walls, cell, PZ_AKARI_WALL) > 0))
          pz_pencil_marks_write (pencil, cell, PZ_AKARI_BULB, PZ_CELL_NONE);
      }
}

static PzGrid *
number_walls (const Planter *planter)
{
  const PzPencilMarks *pencil = planter->pencil;
  PzGrid *grid = pz_grid_copy (planter->walls);

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    if (pz_akari_is_wall (grid->cells[cell]) && pencil->cells[cell].n_beside > 0)
      grid->cells[cell] =
          pz_akari_clue (pz_akari_count_beside (pencil->position, cell, PZ_AKARI_BULB));
  return grid;
}

PzGrid *
pz_akari_plant_solution (PzPencilMarks *pencil, const PzGrid *walls, PzGrade grade, guint most_open,
                         PzRng *rng, GCancellable *cancellable)
{
  const guint patience = PATIENCE + pz_grid_area (walls) / CELLS_PER_PATIENCE;
  g_autoptr (GArray) best = pz_cells_new ();
  g_autoptr (GArray) best_open = pz_cells_new ();
  g_autoptr (GArray) bulbs = pz_cells_new ();
  Planter planter = { pencil, walls, rng, best, best_open };
  guint fewest = G_MAXUINT;

  for (guint idle = 0;
       idle < patience && pencil->work < MOST_WORK && !g_cancellable_is_cancelled (cancellable);
       idle++)
    {
      g_autoptr (PzGrid) grid = NULL;
      guint open;

      keep_distant_bulbs (&planter);
      light_the_rest (&planter, grade == PZ_GRADE_EASY || idle >= TRIES_ANYWHERE);
      list_cells (pencil, PZ_AKARI_BULB, bulbs);
      grid = number_walls (&planter);
      open = pz_akari_count_unsolved (pencil, grid, grade);
      if (open <= most_open)
        return g_steal_pointer (&grid);
      if (open > fewest)
        continue;

      if (open < fewest)
        idle = 0;
      fewest = open;
      g_array_append_vals (g_array_set_size (best, 0), bulbs->data, bulbs->len);
      list_cells (pencil, PZ_AKARI_WHITE, best_open);
    }
  return NULL;
}
