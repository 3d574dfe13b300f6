#include "kinds/akari/generate/walls.h"

#define RING 8

/* Each wall goes to the roomiest of so many random cells, which spreads the walls evenly. */
#define TOURNAMENT_SIZE 3

/* The cells around a cell, clockwise from above, so the even ones are its sides. */
static const struct
{
  int down;
  int right;
} ring[RING] = { { -1, 0 }, { -1, 1 }, { 0, 1 },  { 1, 1 },
                 { 1, 0 },  { 1, -1 }, { 0, -1 }, { -1, -1 } };

/* Walls that touch, even at a corner, are one group, and what lies beyond the edge is a wall. A new
 * wall seals white cells off exactly when it joins a group to itself. */
typedef struct
{
  PzGrid *grid;
  PzCell *parents; /* towards the root of a wall's group; the last stands for beyond the edge */
} WallGroups;

static PzCell
find_group (const WallGroups *laid, PzCell cell)
{
  if (cell == PZ_CELL_NONE)
    cell = pz_grid_area (laid->grid);
  else if (!pz_akari_is_wall (laid->grid->cells[cell]))
    return PZ_CELL_NONE;

  while (laid->parents[cell] != cell)
    cell = laid->parents[cell];
  return cell;
}

static gboolean
completes_block (const WallGroups *laid, const PzCell around[RING])
{
  guint walls = 0;

  /* The rest of a block is a side, a corner and the next side. */
  for (guint i = 0; i <= RING; i++)
    {
      const PzCell cell = around[i % RING];

      walls = cell != PZ_CELL_NONE && pz_akari_is_wall (laid->grid->cells[cell]) ? walls + 1 : 0;
      if (walls >= 3 && i % 2 == 0)
        return TRUE;
    }
  return FALSE;
}

/* Whether one group lies in two of the stretches into which the white sides cut the ring. */
static gboolean
closes_loop (const PzCell groups[RING])
{
  for (guint first = 0; first < RING; first++)
    for (guint second = first + 2; second < RING && groups[first] != PZ_CELL_NONE; second++)
      if (groups[first] == groups[second])
        {
          gboolean white[2] = { FALSE, FALSE };

          for (guint side = 0; side < RING; side += 2)
            white[side > first && side < second] |= groups[side] == PZ_CELL_NONE;
          if (white[0] && white[1])
            return TRUE;
        }
  return FALSE;
}

/* The roots that a wall has taken under it, so that it can be removed again. */
typedef struct
{
  PzCell cell;
  PzCell groups[RING];
} Wall;

static gboolean
add_wall (WallGroups *laid, Wall *wall)
{
  PzCell around[RING];

  for (guint i = 0; i < RING; i++)
    {
      around[i] = pz_grid_step (laid->grid, wall->cell, ring[i].down, ring[i].right);
      wall->groups[i] = find_group (laid, around[i]);
    }
  if (completes_block (laid, around) || closes_loop (wall->groups))
    return FALSE;

  laid->grid->cells[wall->cell] = PZ_AKARI_WALL;
  for (guint i = 0; i < RING; i++)
    if (wall->groups[i] != PZ_CELL_NONE)
      laid->parents[wall->groups[i]] = wall->cell;
  return TRUE;
}

static void
remove_wall (WallGroups *laid, const Wall *wall)
{
  laid->grid->cells[wall->cell] = PZ_AKARI_WHITE;
  for (guint i = 0; i < RING; i++)
    if (wall->groups[i] != PZ_CELL_NONE)
      laid->parents[wall->groups[i]] = wall->groups[i];
}

/* Adds all of them or none. */
static gboolean
add_walls (WallGroups *laid, const PzCell *cells, guint count)
{
  Wall walls[PZ_AKARI_MOST_IMAGES];

  for (guint added = 0; added < count; added++)
    {
      walls[added].cell = cells[added];
      if (!add_wall (laid, &walls[added]))
        {
          while (added > 0)
            remove_wall (laid, &walls[--added]);
          return FALSE;
        }
    }
  return TRUE;
}

/* How far one sees from @cell, in all four directions together. */
static guint
measure_room (const PzGrid *grid, PzCell cell)
{
  guint room = 0;

  for (guint side = 0; side < RING; side += 2)
    for (PzCell seen = cell; seen != PZ_CELL_NONE && !pz_akari_is_wall (grid->cells[seen]);
         seen = pz_grid_step (grid, seen, ring[side].down, ring[side].right))
      room++;
  return room;
}

/* Takes a cell out of the first @count of @cells, and leaves the others in the first @count - 1. */
static PzCell
draw_roomy_cell (const PzGrid *grid, PzCell *cells, guint count, PzRng *rng)
{
  guint best = 0;
  guint most_room = 0;
  PzCell cell;

  for (guint i = 0; i < TOURNAMENT_SIZE; i++)
    {
      const guint other = pz_rng_below (rng, count);
      const guint room = measure_room (grid, cells[other]);

      if (room >= most_room)
        {
          best = other;
          most_room = room;
        }
    }
  cell = cells[best];
  cells[best] = cells[count - 1];
  return cell;
}

/* Adds a wall at @cell with its images, if it fits, and returns how many walls that makes. */
static guint
add_images (WallGroups *laid, PzAkariSymmetry symmetry, PzCell cell)
{
  PzCell images[PZ_AKARI_MOST_IMAGES];
  guint count;

  if (pz_akari_is_wall (laid->grid->cells[cell]))
    return 0;
  count = pz_akari_symmetry_images (symmetry, laid->grid, cell, images);
  return add_walls (laid, images, count) ? count : 0;
}

PzGrid *
pz_akari_lay_walls (const PzAkariSettings *settings, const GArray *first, PzRng *rng)
{
  g_autoptr (PzGrid) grid = pz_grid_new (settings->width, settings->height);
  const guint area = pz_grid_area (grid);
  const guint wanted = (area * settings->walls + 50) / 100;
  g_autofree PzCell *parents = g_new (PzCell, area + 1);
  g_autofree PzCell *untried = g_new (PzCell, area);
  WallGroups laid = { grid, parents };
  guint walls = 0;

  for (PzCell cell = 0; cell < area; cell++)
    untried[cell] = parents[cell] = cell;
  parents[area] = area;

  for (guint i = 0; first != NULL && i < first->len && walls < wanted; i++)
    walls += add_images (&laid, settings->symmetry, g_array_index (first, PzCell, i));
  for (guint left = area; left > 0 && walls < wanted; left--)
    walls += add_images (&laid, settings->symmetry, draw_roomy_cell (grid, untried, left, rng));
  return walls >= wanted ? g_steal_pointer (&grid) : NULL;
}
