#include "support/akari-oracle.h"

#include "core/rng.h"
#include "kinds/akari/verify.h"

static gboolean
would_light_a_bulb (const PzGrid *grid, PzGrid *position, PzCell cell)
{
  gboolean is_lit;

  position->cells[cell] = PZ_AKARI_BULB;
  is_lit = pz_akari_fault_at (grid, position, cell) == PZ_AKARI_FAULT_LIT_BULB;
  position->cells[cell] = PZ_AKARI_WHITE;
  return is_lit;
}

static gboolean
has_fault (const PzGrid *grid, const PzGrid *position, PzCell cell)
{
  return pz_akari_fault_at (grid, position, cell) != PZ_AKARI_FAULT_NONE;
}

/* The last cell, in reading order, whose bulb could matter to @cell. */
static PzCell
last_influence (const PzGrid *grid, PzCell cell)
{
  PzCell last = cell + grid->width;

  if (!pz_akari_is_wall (grid->cells[cell]))
    while (last < pz_grid_area (grid) && !pz_akari_is_wall (grid->cells[last]))
      last += grid->width;
  return MIN (last, pz_grid_area (grid) - 1);
}

/* Tries both choices for each cell from @next on, and judges a cell once it cannot change. */
static void
enumerate (const PzGrid *grid, PzGrid *position, const PzCell *last, PzCell next,
           GPtrArray *solutions)
{
  for (PzCell cell = 0; cell < next; cell++)
    if (last[cell] + 1 == next && has_fault (grid, position, cell))
      return;
  if (next == pz_grid_area (grid))
    {
      g_ptr_array_add (solutions, pz_grid_copy (position));
      return;
    }

  enumerate (grid, position, last, next + 1, solutions);
  if (grid->cells[next] == PZ_AKARI_WHITE && !would_light_a_bulb (grid, position, next))
    {
      position->cells[next] = PZ_AKARI_BULB;
      enumerate (grid, position, last, next + 1, solutions);
      position->cells[next] = PZ_AKARI_WHITE;
    }
}

GPtrArray *
akari_all_solutions (const PzGrid *grid)
{
  GPtrArray *solutions = g_ptr_array_new_with_free_func ((GDestroyNotify) pz_grid_unref);
  g_autoptr (PzGrid) position = pz_grid_copy (grid);
  g_autofree PzCell *last = g_new0 (PzCell, pz_grid_area (grid));

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    last[cell] = last_influence (grid, cell);
  enumerate (grid, position, last, 0, solutions);
  return solutions;
}

guint
akari_fewest_bulbs (const GPtrArray *solutions)
{
  guint fewest = G_MAXUINT;

  for (guint i = 0; i < solutions->len; i++)
    fewest = MIN (fewest, pz_grid_count (g_ptr_array_index (solutions, i), PZ_AKARI_BULB));
  return fewest;
}

guint
akari_most_bulbs (const GPtrArray *solutions)
{
  guint most = 0;

  for (guint i = 0; i < solutions->len; i++)
    most = MAX (most, pz_grid_count (g_ptr_array_index (solutions, i), PZ_AKARI_BULB));
  return most;
}

/* A new solution of @walls, which has no clues: a bulb in each cell still dark, in random order. */
static PzGrid *
light_at_random (const PzGrid *walls, PzRng *rng)
{
  PzGrid *solution = pz_grid_copy (walls);
  g_autofree PzCell *order = g_new (PzCell, pz_grid_area (walls));

  for (PzCell cell = 0; cell < pz_grid_area (walls); cell++)
    order[cell] = cell;
  pz_rng_shuffle (rng, order, pz_grid_area (walls), sizeof (PzCell));
  for (guint i = 0; i < pz_grid_area (walls); i++)
    if (has_fault (walls, solution, order[i]))
      solution->cells[order[i]] = PZ_AKARI_BULB;
  return solution;
}

PzGrid *
akari_random_grid (guint64 seed, guint width, guint height, guint wall_percent, guint clue_percent)
{
  PzRng rng = pz_rng_seeded (seed);
  PzGrid *grid = pz_grid_new (width, height);
  g_autoptr (PzGrid) solution = NULL;

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    if (pz_rng_chance (&rng, wall_percent))
      grid->cells[cell] = PZ_AKARI_WALL;
  grid->cells[pz_rng_below (&rng, pz_grid_area (grid))] = PZ_AKARI_WHITE;
  solution = light_at_random (grid, &rng);

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    if (grid->cells[cell] == PZ_AKARI_WALL && pz_rng_chance (&rng, clue_percent))
      {
        PzCell sides[PZ_AKARI_MAX_CLUE];
        const guint count = pz_akari_white_sides (grid, cell, sides);
        guint bulbs = 0;

        for (guint i = 0; i < count; i++)
          bulbs += solution->cells[sides[i]] == PZ_AKARI_BULB;
        grid->cells[cell] = pz_akari_clue (bulbs);
      }
  return grid;
}

PzGrid *
akari_any_grid (guint64 seed, guint most_side)
{
  PzRng rng = pz_rng_seeded (seed);
  const guint width = pz_rng_between (&rng, (most_side + 1) / 2, most_side);
  const guint height = pz_rng_between (&rng, 1, most_side);
  const guint wall_percent = pz_rng_between (&rng, 5, 40);
  const guint clue_percent = pz_rng_below (&rng, 100);
  PzGrid *grid = akari_random_grid (pz_rng_next (&rng), width, height, wall_percent, clue_percent);

  if (pz_rng_chance (&rng, 25) && pz_grid_count (grid, PZ_AKARI_WHITE) > 1)
    {
      const PzCell cell = pz_rng_below (&rng, pz_grid_area (grid));

      grid->cells[cell] = pz_akari_clue (pz_rng_between (&rng, 0, PZ_AKARI_MAX_CLUE));
    }
  return grid;
}
