#include "kinds/akari/par/local-search.h"

#include "core/rng.h"
#include "kinds/akari/par/search-state.h"

/* For how many turns a new bulb stays, and at least and at most an emptied cell stays empty. */
#define BULB_REST 1
#define LEAST_CELL_REST 3
#define MOST_CELL_REST 12

/* How many bulbs are looked at to find one that can be spared. */
#define SAMPLE 32

/* The work of a turn: so much, and so much for each cell that it thinks of. */
#define TURN_WORK 70
#define CANDIDATE_WORK 3

#define SEED 1

struct PzLocalSearch
{
  const PzPropagator *propagator;
  const PzAkariRegion *region;
  PzSearchState *state;
  PzRng rng;
  gint64 turn;
  gint64 *changed; /* for each cell: the turn in which it last gained or lost a bulb */
};

/* A cell to change, and the weight of flaws that this would mend. */
typedef struct
{
  PzCell cell;
  gint64 gain;
} Move;

#define NO_MOVE ((Move){ .cell = PZ_CELL_NONE })

PzLocalSearch *
pz_local_search_new (const PzPropagator *propagator, const PzAkariRegion *region,
                     const PzGrid *solution)
{
  PzLocalSearch *search = g_new (PzLocalSearch, 1);

  search->propagator = propagator;
  search->region = region;
  search->state = pz_search_state_new (propagator, region, solution);
  search->rng = pz_rng_seeded (SEED);
  search->turn = MOST_CELL_REST;
  search->changed = g_new0 (gint64, propagator->area);
  return search;
}

void
pz_local_search_free (PzLocalSearch *search)
{
  pz_search_state_free (search->state);
  g_free (search->changed);
  g_free (search);
}

static gboolean
is_resting (const PzLocalSearch *search, PzCell cell, guint rest)
{
  return search->turn - search->changed[cell] <= rest;
}

/* Of equal moves, the better is that of the cell left alone for longer. */
static Move
better (const PzLocalSearch *search, Move best, Move move)
{
  if (best.cell == PZ_CELL_NONE || move.gain > best.gain)
    return move;
  return move.gain == best.gain && search->changed[move.cell] < search->changed[best.cell] ? move
                                                                                           : best;
}

/* @cell may be PZ_CELL_NONE. */
static void
take_bulb (PzLocalSearch *search, PzCell cell)
{
  if (cell == PZ_CELL_NONE)
    return;
  pz_search_state_remove_bulb (search->state, cell);
  search->changed[cell] = search->turn;
}

static Move
find_spare_bulb (PzLocalSearch *search)
{
  const PzSearchState *state = search->state;
  const PzRuns *runs = state->layout->runs;
  const guint count = state->bulbs.count;
  const guint start = pz_rng_below (&search->rng, count - MIN (count, SAMPLE) + 1);
  Move best = NO_MOVE;

  for (guint i = start; i < MIN (count, start + SAMPLE); i++)
    {
      const PzCell bulb = state->bulbs.cells[i];
      const gint64 darkened = state->dark_weight[runs->across[bulb]]
                              + state->dark_weight[runs->down[bulb]] + state->weight[bulb];

      if (!is_resting (search, bulb, BULB_REST))
        best = better (search, best,
                       (Move){ bulb, pz_search_state_clue_gain (state, bulb, -1) - darkened });
    }
  return best;
}

/* What a new bulb gains in @run: the run is lit, or its bulb leaves the run that crosses there. */
static gint64
gain_in_run (const PzSearchState *state, guint run)
{
  const PzCell bulb = state->bulb_in[run];

  if (bulb == PZ_CELL_NONE)
    return state->dark_weight[run];
  return pz_search_state_clue_gain (state, bulb, -1)
         - state->dark_weight[pz_layout_crossing (state->layout, run, bulb)];
}

/* A bulb that pushes out none of the others replaces @spare. */
static Move
find_best_place (PzLocalSearch *search, const PzCell *cells, guint count, Move spare)
{
  const PzSearchState *state = search->state;
  const PzRuns *runs = state->layout->runs;
  const guint rest = pz_rng_between (&search->rng, LEAST_CELL_REST, MOST_CELL_REST);
  Move best = NO_MOVE;

  for (guint i = 0; i < count; i++)
    {
      const PzCell cell = cells[i];
      const PzCell pushed =
          MIN (state->bulb_in[runs->across[cell]], state->bulb_in[runs->down[cell]]);
      gint64 gain;

      if (!pz_propagator_is_open (search->propagator, cell) || is_resting (search, cell, rest)
          || pushed == cell || (pushed != PZ_CELL_NONE && is_resting (search, pushed, BULB_REST)))
        continue;

      gain = pz_search_state_clue_gain (state, cell, 1) + gain_in_run (state, runs->across[cell])
             + gain_in_run (state, runs->down[cell]);
      if (pushed == PZ_CELL_NONE)
        gain += spare.gain - state->weight[cell];
      best = better (search, best, (Move){ cell, gain });
    }
  return best;
}

/* Puts a bulb in the best of @cells, and tries to keep to fewer than @too_many. */
static void
place_bulb (PzLocalSearch *search, const PzCell *cells, guint count, guint too_many)
{
  PzSearchState *state = search->state;
  const PzRuns *runs = state->layout->runs;
  const guint before = state->bulbs.count;
  const Move spare = before + 1 >= too_many ? find_spare_bulb (search) : NO_MOVE;
  const PzCell cell = find_best_place (search, cells, count, spare).cell;

  if (cell == PZ_CELL_NONE)
    return;

  take_bulb (search, state->bulb_in[runs->across[cell]]);
  take_bulb (search, state->bulb_in[runs->down[cell]]);
  if (state->bulbs.count == before)
    take_bulb (search, spare.cell);
  pz_search_state_add_bulb (state, cell);
  search->changed[cell] = search->turn;
}

static void
lower_clue_count (PzLocalSearch *search, const PzSides *sides)
{
  Move oldest = NO_MOVE;

  for (guint i = 0; i < sides->count; i++)
    if (pz_search_state_has_bulb (search->state, sides->cells[i]))
      oldest = better (search, oldest, (Move){ .cell = sides->cells[i] });
  take_bulb (search, oldest.cell);
}

static guint
list_cells (const PzRun *run, PzCell *cells)
{
  for (guint i = 0; i < run->length; i++)
    cells[i] = pz_run_cell (run, i);
  return run->length;
}

static void
mend_flaw (PzLocalSearch *search, guint too_many, PzAkariWork *work)
{
  PzSearchState *state = search->state;
  const PzRuns *runs = state->layout->runs;
  const PzCell flaw = state->flaws.cells[pz_rng_below (&search->rng, state->flaws.count)];
  const PzSides *sides = &state->layout->sides[flaw];

  if (state->lack[flaw] < 0)
    lower_clue_count (search, sides);
  else if (state->lack[flaw] > 0)
    place_bulb (search, sides->cells, sides->count, too_many);
  else
    {
      PzCell in_sight[2 * PZ_AKARI_MAX_SIDE];
      guint count = list_cells (&runs->all[runs->across[flaw]], in_sight);

      count += list_cells (&runs->all[runs->down[flaw]], in_sight + count);
      place_bulb (search, in_sight, count, too_many);
      work->left -= (gint64) CANDIDATE_WORK * count;
    }
  pz_search_state_raise_weights (state);
  work->left -= state->flaws.count;
}

static void
record (const PzLocalSearch *search, PzBounds *bounds, PzAkariWork *work)
{
  for (guint i = 0; i < search->region->cells->len; i++)
    {
      const PzCell cell = pz_akari_region_cell (search->region, i);

      bounds->best->cells[cell] =
          pz_search_state_has_bulb (search->state, cell) ? PZ_AKARI_BULB : PZ_AKARI_WHITE;
    }
  bounds->upper = search->state->bulbs.count;
  work->left -= search->region->cells->len;
}

void
pz_local_search_advance (PzLocalSearch *search, PzBounds *bounds, PzAkariWork *work)
{
  const PzSearchState *state = search->state;

  while (!pz_bounds_meet (bounds) && pz_akari_work_remains (work))
    {
      search->turn++;
      work->left -= TURN_WORK;
      if (state->bulbs.count >= bounds->upper)
        take_bulb (search, find_spare_bulb (search).cell);
      else if (state->flaws.count > 0)
        mend_flaw (search, bounds->upper, work);
      else
        record (search, bounds, work);
    }
}
