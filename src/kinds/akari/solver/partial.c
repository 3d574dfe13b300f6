#include "kinds/akari/solver/partial.h"

#include <string.h>

#define PROBE_ROUNDS 8

/* Keeps the tallies in step as @cell is decided, with a @change of 1, or reopened, with -1. */
static void
tally (PzPartial *partial, PzCell cell, int change)
{
  if (partial->truth[cell] == PZ_TRUTH_YES)
    {
      partial->bulbs += change;
      return;
    }
  partial->places[partial->layout->runs->across[cell]] -= change;
  partial->places[partial->layout->runs->down[cell]] -= change;
}

static void
decide (PzPartial *partial, PzClaim claim, PzTruth truth)
{
  if (!pz_partial_is_open (partial, claim))
    {
      partial->broken |= partial->truth[claim] != truth;
      return;
    }
  partial->truth[claim] = (guint8) truth;
  partial->trail[partial->n_decided++] = claim;
  if (claim < partial->area)
    tally (partial, claim, 1);
}

int
pz_partial_clue_lack (const PzPartial *partial, PzCell clue)
{
  const PzSides *sides = &partial->layout->sides[clue];
  int lack = (int) pz_akari_clue_value (partial->layout->grid->cells[clue]);

  for (guint i = 0; i < sides->count; i++)
    lack -= partial->truth[sides->cells[i]] == PZ_TRUTH_YES;
  return lack;
}

/* A clue that is full gets no more bulbs, and one that needs all its open sides gets them. */
static void
follow_clue (PzPartial *partial, PzCell clue)
{
  const PzSides *sides = &partial->layout->sides[clue];
  const int lack = pz_partial_clue_lack (partial, clue);
  int open = 0;

  for (guint i = 0; i < sides->count; i++)
    open += pz_partial_is_open (partial, sides->cells[i]);

  if (lack < 0 || lack > open)
    partial->broken = TRUE;
  else if (lack == 0 || lack == open)
    for (guint i = 0; i < sides->count; i++)
      if (pz_partial_is_open (partial, sides->cells[i]))
        decide (partial, sides->cells[i], lack > 0 ? PZ_TRUTH_YES : PZ_TRUTH_NO);
}

/* A run without a place for a bulb is dark. With one place, the run that crosses there is lit
 * either way: by that bulb, or because nothing else can light the cell. */
static void
follow_places (PzPartial *partial, guint run)
{
  const PzRun *line = &partial->layout->runs->all[run];
  PzCell place = line->first;

  if (partial->places[run] == 0)
    decide (partial, pz_partial_run (partial, run), PZ_TRUTH_NO);
  if (partial->places[run] != 1)
    return;

  while (partial->truth[place] == PZ_TRUTH_NO)
    place += line->stride;
  decide (partial, pz_partial_run (partial, pz_layout_crossing (partial->layout, run, place)),
          PZ_TRUTH_YES);
  if (partial->truth[pz_partial_run (partial, run)] == PZ_TRUTH_YES)
    decide (partial, place, PZ_TRUTH_YES);
}

static void
follow_bulb (PzPartial *partial, guint run, PzCell bulb)
{
  const PzRun *line = &partial->layout->runs->all[run];

  decide (partial, pz_partial_run (partial, run), PZ_TRUTH_YES);
  for (guint i = 0; i < line->length; i++)
    if (pz_run_cell (line, i) != bulb)
      decide (partial, pz_run_cell (line, i), PZ_TRUTH_NO);
}

/* Each cell of a dark run is lit from the side. */
static void
follow_darkness (PzPartial *partial, guint run)
{
  const PzRun *line = &partial->layout->runs->all[run];

  for (guint i = 0; i < line->length; i++)
    {
      const PzCell cell = pz_run_cell (line, i);

      decide (partial, cell, PZ_TRUTH_NO);
      decide (partial, pz_partial_run (partial, pz_layout_crossing (partial->layout, run, cell)),
              PZ_TRUTH_YES);
    }
}

static void
follow_cell (PzPartial *partial, PzCell cell)
{
  const PzLayout *layout = partial->layout;

  if (partial->truth[cell] == PZ_TRUTH_YES)
    {
      follow_bulb (partial, layout->runs->across[cell], cell);
      follow_bulb (partial, layout->runs->down[cell], cell);
    }
  else
    {
      follow_places (partial, layout->runs->across[cell]);
      follow_places (partial, layout->runs->down[cell]);
    }
  for (guint i = 0; i < layout->sides[cell].count; i++)
    follow_clue (partial, layout->sides[cell].cells[i]);
}

static void
follow_trail (PzPartial *partial)
{
  while (partial->n_followed < partial->n_decided && !partial->broken)
    {
      const PzClaim claim = partial->trail[partial->n_followed++];

      if (claim < partial->area)
        follow_cell (partial, claim);
      else if (partial->truth[claim] == PZ_TRUTH_YES)
        follow_places (partial, claim - partial->area);
      else
        follow_darkness (partial, claim - partial->area);
    }
}

PzPartial *
pz_partial_new (const PzLayout *layout)
{
  const PzGrid *grid = layout->grid;
  const PzRuns *runs = layout->runs;
  PzPartial *partial = g_new0 (PzPartial, 1);

  partial->layout = layout;
  partial->area = pz_grid_area (grid);
  partial->truth = g_new0 (guint8, partial->area + runs->count);
  partial->trail = g_new (PzClaim, partial->area + runs->count);
  partial->places = g_new (guint, runs->count);
  for (guint run = 0; run < runs->count; run++)
    partial->places[run] = runs->all[run].length;

  for (PzCell cell = 0; cell < partial->area; cell++)
    {
      if (pz_akari_is_wall (grid->cells[cell]))
        partial->truth[cell] = PZ_TRUTH_NO;
      if (pz_akari_is_clue (grid->cells[cell]))
        follow_clue (partial, cell);
    }
  for (guint run = 0; run < runs->count; run++)
    follow_places (partial, run);
  follow_trail (partial);
  return partial;
}

PzPartial *
pz_partial_copy (const PzPartial *partial)
{
  const guint n_runs = partial->layout->runs->count;
  PzPartial *copy = g_memdup2 (partial, sizeof (PzPartial));

  copy->truth = g_memdup2 (partial->truth, partial->area + n_runs);
  copy->trail = g_memdup2 (partial->trail, (partial->area + n_runs) * sizeof (PzClaim));
  copy->places = g_memdup2 (partial->places, n_runs * sizeof (guint));
  return copy;
}

void
pz_partial_free (PzPartial *partial)
{
  g_free (partial->truth);
  g_free (partial->trail);
  g_free (partial->places);
  g_free (partial);
}

gboolean
pz_partial_choose (PzPartial *partial, PzClaim claim, gboolean holds)
{
  decide (partial, claim, holds ? PZ_TRUTH_YES : PZ_TRUTH_NO);
  follow_trail (partial);
  return !partial->broken;
}

void
pz_partial_undo (PzPartial *partial, guint mark)
{
  while (partial->n_decided > mark)
    {
      const PzClaim claim = partial->trail[--partial->n_decided];

      if (claim < partial->area)
        tally (partial, claim, -1);
      partial->truth[claim] = PZ_TRUTH_OPEN;
    }
  partial->n_followed = mark;
  partial->broken = FALSE;
}

static void
probe_cell (PzPartial *partial, PzCell cell)
{
  const guint mark = partial->n_decided;
  const gboolean fits = pz_partial_choose (partial, cell, TRUE);

  pz_partial_undo (partial, mark);
  if (!fits)
    pz_partial_choose (partial, cell, FALSE);
}

void
pz_partial_probe (PzPartial *partial, GCancellable *cancellable)
{
  for (guint round = 0; round < PROBE_ROUNDS; round++)
    {
      const guint before = partial->n_decided;

      for (PzCell cell = 0; cell < partial->area && !partial->broken; cell++)
        if (pz_partial_is_open (partial, cell) && !g_cancellable_is_cancelled (cancellable))
          probe_cell (partial, cell);
      if (partial->n_decided == before)
        return;
    }
}

gboolean
pz_partial_is_complete (const PzPartial *partial)
{
  return memchr (partial->truth, PZ_TRUTH_OPEN, partial->area) == NULL;
}

PzGrid *
pz_partial_read (const PzPartial *partial)
{
  PzGrid *position = pz_grid_copy (partial->layout->grid);

  for (PzCell cell = 0; cell < partial->area; cell++)
    if (partial->truth[cell] == PZ_TRUTH_YES)
      position->cells[cell] = PZ_AKARI_BULB;
  return position;
}
