#include "support/greedy-oracle.h"

#define MOST_SEEN (2 * PZ_AKARI_MAX_SIDE)

/* Fills @seen with @cell and the cells in its sight. */
static guint
look (const PzGrid *grid, PzCell cell, PzCell *seen)
{
  static const int steps[][2] = { { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 } };
  guint count = 0;

  seen[count++] = cell;
  for (guint way = 0; way < 4; way++)
    for (PzCell next = pz_grid_step (grid, cell, steps[way][0], steps[way][1]);
         next != PZ_CELL_NONE && !pz_akari_is_wall (grid->cells[next]);
         next = pz_grid_step (grid, next, steps[way][0], steps[way][1]))
      seen[count++] = next;
  return count;
}

/* In a position a free cell is white, and a lit one is a bulb or LIT. */
#define LIT (PZ_AKARI_NO_BULB)
#define DARK_BUT_BARRED ((PzToken) 100)

static gboolean
is_dark (PzToken token)
{
  return token == PZ_AKARI_WHITE || token == DARK_BUT_BARRED;
}

static void
place (const PzGrid *grid, PzGrid *position, PzCell cell)
{
  PzCell seen[MOST_SEEN];

  for (guint i = look (grid, cell, seen); i-- > 0;)
    position->cells[seen[i]] = i > 0 ? LIT : PZ_AKARI_BULB;
}

/* Makes one move that @cell forces, and returns 1; or 0 if there is none, or -1 at a dead end. */
static int
force (const PzGrid *grid, PzGrid *position, PzCell cell)
{
  const gboolean is_clue = pz_akari_is_clue (grid->cells[cell]);
  int lacking = is_clue ? (int) pz_akari_clue_value (grid->cells[cell]) : 1;
  PzCell around[MOST_SEEN];
  PzCell place_left = PZ_CELL_NONE;
  int places = 0;

  if (!is_clue && !is_dark (position->cells[cell]))
    return 0;
  for (guint i = is_clue ? pz_akari_white_sides (grid, cell, around) : look (grid, cell, around);
       i-- > 0;)
    {
      lacking -= position->cells[around[i]] == PZ_AKARI_BULB;
      places += position->cells[around[i]] == PZ_AKARI_WHITE;
      place_left = position->cells[around[i]] == PZ_AKARI_WHITE ? around[i] : place_left;
    }

  if (lacking < 0 || lacking > places)
    return -1;
  if (places == 0 || (lacking > 0 && lacking < places))
    return 0;
  if (lacking > 0)
    place (grid, position, place_left);
  else
    position->cells[place_left] = DARK_BUT_BARRED;
  return 1;
}

static gboolean
make_forced_moves (const PzGrid *grid, PzGrid *position)
{
  for (gboolean moved = TRUE; moved;)
    {
      moved = FALSE;
      for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
        {
          const int result = force (grid, position, cell);

          if (result < 0)
            return FALSE;
          moved |= result > 0;
        }
    }
  return TRUE;
}

static PzCell
choose_brightest (const PzGrid *grid, const PzGrid *position, GRand *rand)
{
  PzCell best = PZ_CELL_NONE;
  guint most = 0;
  int ties = 0;

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    if (position->cells[cell] == PZ_AKARI_WHITE)
      {
        PzCell seen[MOST_SEEN];
        guint light = 0;

        for (guint i = look (grid, cell, seen); i-- > 0;)
          light += is_dark (position->cells[seen[i]]);
        ties = light > most ? 0 : ties;
        most = MAX (most, light);
        if (light == most && (rand != NULL ? g_rand_int_range (rand, 0, ++ties) : ties++) == 0)
          best = cell;
      }
  return best;
}

/* The bulbs at the end, or 0 at a dead end. */
static guint
play (const PzGrid *grid, PzGrid *position, gboolean goes_back, GRand *rand)
{
  while (make_forced_moves (grid, position))
    {
      const PzCell cell = choose_brightest (grid, position, rand);
      g_autoptr (PzGrid) next = pz_grid_copy (position);
      guint bulbs;

      if (cell == PZ_CELL_NONE)
        return pz_grid_count (position, PZ_AKARI_BULB);
      place (grid, next, cell);
      bulbs = play (grid, next, goes_back, rand);
      if (bulbs > 0 || !goes_back)
        return bulbs;
      position->cells[cell] = DARK_BUT_BARRED;
    }
  return 0;
}

guint
greedy_share_at_par (const PzGrid *grid, guint par, guint tries, gboolean goes_back)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint hits = 0;

  g_assert (tries > 0);
  for (guint i = 0; i < tries; i++)
    {
      g_autoptr (PzGrid) position = pz_grid_copy (grid);

      hits += play (grid, position, goes_back, rand) == par;
    }
  return 100 * hits / tries;
}

guint
greedy_bulbs_in_reading_order (const PzGrid *grid)
{
  g_autoptr (PzGrid) position = pz_grid_copy (grid);

  return play (grid, position, FALSE, NULL);
}
