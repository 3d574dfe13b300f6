#include "kinds/akari/par/improver.h"

#include "core/rng.h"
#include "kinds/akari/par/lighting.h"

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

struct PzImprover
{
  const PzPartial *partial;
  const PzRegion *region;
  PzLighting *lighting;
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

PzImprover *
pz_improver_new (const PzPartial *partial, const PzRegion *region, const PzGrid *solution)
{
  PzImprover *improver = g_new (PzImprover, 1);

  improver->partial = partial;
  improver->region = region;
  improver->lighting = pz_lighting_new (partial, region, solution);
  improver->rng = pz_rng_seeded (SEED);
  improver->turn = MOST_CELL_REST;
  improver->changed = g_new0 (gint64, partial->area);
  return improver;
}

void
pz_improver_free (PzImprover *improver)
{
  pz_lighting_free (improver->lighting);
  g_free (improver->changed);
  g_free (improver);
}

static gboolean
is_resting (const PzImprover *improver, PzCell cell, guint rest)
{
  return improver->turn - improver->changed[cell] <= rest;
}

/* Of equal moves, the better is that of the cell left alone for longer. */
static Move
better (const PzImprover *improver, Move best, Move move)
{
  if (best.cell == PZ_CELL_NONE || move.gain > best.gain)
    return move;
  return move.gain == best.gain && improver->changed[move.cell] < improver->changed[best.cell]
             ? move
             : best;
}

/* @cell may be PZ_CELL_NONE. */
static void
take_bulb (PzImprover *improver, PzCell cell)
{
  if (cell == PZ_CELL_NONE)
    return;
  pz_lighting_remove_bulb (improver->lighting, cell);
  improver->changed[cell] = improver->turn;
}

static Move
find_spare_bulb (PzImprover *improver)
{
  const PzLighting *lighting = improver->lighting;
  const PzRuns *runs = lighting->layout->runs;
  const guint count = lighting->bulbs.count;
  const guint start = pz_rng_below (&improver->rng, count - MIN (count, SAMPLE) + 1);
  Move best = NO_MOVE;

  for (guint i = start; i < MIN (count, start + SAMPLE); i++)
    {
      const PzCell bulb = lighting->bulbs.cells[i];
      const gint64 darkened = lighting->exposure[runs->across[bulb]]
                              + lighting->exposure[runs->down[bulb]] + lighting->weight[bulb];

      if (!is_resting (improver, bulb, BULB_REST))
        best = better (improver, best,
                       (Move){ bulb, pz_lighting_clue_gain (lighting, bulb, -1) - darkened });
    }
  return best;
}

/* What a new bulb gains in @run: the run is lit, or its bulb leaves the run that crosses there. */
static gint64
gain_in_run (const PzLighting *lighting, guint run)
{
  const PzCell bulb = lighting->bulb_in[run];

  if (bulb == PZ_CELL_NONE)
    return lighting->exposure[run];
  return pz_lighting_clue_gain (lighting, bulb, -1)
         - lighting->exposure[pz_layout_crossing (lighting->layout, run, bulb)];
}

/* A bulb that pushes out none of the others replaces @spare. */
static Move
find_best_place (PzImprover *improver, const PzCell *cells, guint count, Move spare)
{
  const PzLighting *lighting = improver->lighting;
  const PzRuns *runs = lighting->layout->runs;
  const guint rest = pz_rng_between (&improver->rng, LEAST_CELL_REST, MOST_CELL_REST);
  Move best = NO_MOVE;

  for (guint i = 0; i < count; i++)
    {
      const PzCell cell = cells[i];
      const PzCell pushed =
          MIN (lighting->bulb_in[runs->across[cell]], lighting->bulb_in[runs->down[cell]]);
      gint64 gain;

      if (!pz_partial_is_open (improver->partial, cell) || is_resting (improver, cell, rest)
          || pushed == cell || (pushed != PZ_CELL_NONE && is_resting (improver, pushed, BULB_REST)))
        continue;

      gain = pz_lighting_clue_gain (lighting, cell, 1) + gain_in_run (lighting, runs->across[cell])
             + gain_in_run (lighting, runs->down[cell]);
      if (pushed == PZ_CELL_NONE)
        gain += spare.gain - lighting->weight[cell];
      best = better (improver, best, (Move){ cell, gain });
    }
  return best;
}

/* Puts a bulb in the best of @cells, and tries to keep to fewer than @too_many. */
static void
place_bulb (PzImprover *improver, const PzCell *cells, guint count, guint too_many)
{
  PzLighting *lighting = improver->lighting;
  const PzRuns *runs = lighting->layout->runs;
  const guint before = lighting->bulbs.count;
  const Move spare = before + 1 >= too_many ? find_spare_bulb (improver) : NO_MOVE;
  const PzCell cell = find_best_place (improver, cells, count, spare).cell;

  if (cell == PZ_CELL_NONE)
    return;

  take_bulb (improver, lighting->bulb_in[runs->across[cell]]);
  take_bulb (improver, lighting->bulb_in[runs->down[cell]]);
  if (lighting->bulbs.count == before)
    take_bulb (improver, spare.cell);
  pz_lighting_add_bulb (lighting, cell);
  improver->changed[cell] = improver->turn;
}

static void
relieve_clue (PzImprover *improver, const PzSides *sides)
{
  Move oldest = NO_MOVE;

  for (guint i = 0; i < sides->count; i++)
    if (pz_lighting_has_bulb (improver->lighting, sides->cells[i]))
      oldest = better (improver, oldest, (Move){ .cell = sides->cells[i] });
  take_bulb (improver, oldest.cell);
}

static guint
list_cells (const PzRun *run, PzCell *cells)
{
  for (guint i = 0; i < run->length; i++)
    cells[i] = pz_run_cell (run, i);
  return run->length;
}

static void
mend_flaw (PzImprover *improver, guint too_many, PzWork *work)
{
  PzLighting *lighting = improver->lighting;
  const PzRuns *runs = lighting->layout->runs;
  const PzCell flaw = lighting->flaws.cells[pz_rng_below (&improver->rng, lighting->flaws.count)];
  const PzSides *sides = &lighting->layout->sides[flaw];

  if (lighting->lack[flaw] < 0)
    relieve_clue (improver, sides);
  else if (lighting->lack[flaw] > 0)
    place_bulb (improver, sides->cells, sides->count, too_many);
  else
    {
      PzCell in_sight[2 * PZ_AKARI_MAX_SIDE];
      guint count = list_cells (&runs->all[runs->across[flaw]], in_sight);

      count += list_cells (&runs->all[runs->down[flaw]], in_sight + count);
      place_bulb (improver, in_sight, count, too_many);
      work->left -= (gint64) CANDIDATE_WORK * count;
    }
  pz_lighting_stress_flaws (lighting);
  work->left -= lighting->flaws.count;
}

static void
record (const PzImprover *improver, PzBounds *bounds, PzWork *work)
{
  for (guint i = 0; i < improver->region->cells->len; i++)
    {
      const PzCell cell = pz_region_cell (improver->region, i);

      bounds->best->cells[cell] =
          pz_lighting_has_bulb (improver->lighting, cell) ? PZ_AKARI_BULB : PZ_AKARI_WHITE;
    }
  bounds->upper = improver->lighting->bulbs.count;
  work->left -= improver->region->cells->len;
}

void
pz_improver_advance (PzImprover *improver, PzBounds *bounds, PzWork *work)
{
  const PzLighting *lighting = improver->lighting;

  while (!pz_bounds_meet (bounds) && pz_work_remains (work))
    {
      improver->turn++;
      work->left -= TURN_WORK;
      if (lighting->bulbs.count >= bounds->upper)
        take_bulb (improver, find_spare_bulb (improver).cell);
      else if (lighting->flaws.count > 0)
        mend_flaw (improver, bounds->upper, work);
      else
        record (improver, bounds, work);
    }
}
