#include "kinds/akari/solve/propagator.h"

#include <string.h>

#define PROBE_ROUNDS 8

/* Keeps the tallies in step as @cell is decided, with a @change of 1, or reopened, with -1. */
static void
tally (PzPropagator *propagator, PzCell cell, int change)
{
  if (propagator->truth[cell] == PZ_TRUTH_YES)
    {
      propagator->bulbs += change;
      return;
    }
  propagator->places[propagator->layout->runs->across[cell]] -= change;
  propagator->places[propagator->layout->runs->down[cell]] -= change;
}

static void
decide (PzPropagator *propagator, PzVariable variable, PzTruth truth)
{
  if (!pz_propagator_is_open (propagator, variable))
    {
      propagator->broken |= propagator->truth[variable] != truth;
      return;
    }
  propagator->truth[variable] = (guint8) truth;
  propagator->trail[propagator->n_decided++] = variable;
  if (variable < propagator->area)
    tally (propagator, variable, 1);
}

int
pz_propagator_clue_lack (const PzPropagator *propagator, PzCell clue)
{
  const PzSides *sides = &propagator->layout->sides[clue];
  int lack = (int) pz_akari_clue_value (propagator->layout->grid->cells[clue]);

  for (guint i = 0; i < sides->count; i++)
    lack -= propagator->truth[sides->cells[i]] == PZ_TRUTH_YES;
  return lack;
}

/* A clue that is full gets no more bulbs, and one that needs all its open sides gets them. */
static void
follow_clue (PzPropagator *propagator, PzCell clue)
{
  const PzSides *sides = &propagator->layout->sides[clue];
  const int lack = pz_propagator_clue_lack (propagator, clue);
  int open = 0;

  for (guint i = 0; i < sides->count; i++)
    open += pz_propagator_is_open (propagator, sides->cells[i]);

  if (lack < 0 || lack > open)
    propagator->broken = TRUE;
  else if (lack == 0 || lack == open)
    for (guint i = 0; i < sides->count; i++)
      if (pz_propagator_is_open (propagator, sides->cells[i]))
        decide (propagator, sides->cells[i], lack > 0 ? PZ_TRUTH_YES : PZ_TRUTH_NO);
}

/* A run without a place for a bulb is dark. With one place, the run that crosses there is lit
 * either way: by that bulb, or because nothing else can light the cell. */
static void
follow_places (PzPropagator *propagator, guint run)
{
  const PzRun *line = &propagator->layout->runs->all[run];
  PzCell place = line->first;

  if (propagator->places[run] == 0)
    decide (propagator, pz_propagator_run (propagator, run), PZ_TRUTH_NO);
  if (propagator->places[run] != 1)
    return;

  while (propagator->truth[place] == PZ_TRUTH_NO)
    place += line->stride;
  decide (propagator,
          pz_propagator_run (propagator, pz_layout_crossing (propagator->layout, run, place)),
          PZ_TRUTH_YES);
  if (propagator->truth[pz_propagator_run (propagator, run)] == PZ_TRUTH_YES)
    decide (propagator, place, PZ_TRUTH_YES);
}

static void
follow_bulb (PzPropagator *propagator, guint run, PzCell bulb)
{
  const PzRun *line = &propagator->layout->runs->all[run];

  decide (propagator, pz_propagator_run (propagator, run), PZ_TRUTH_YES);
  for (guint i = 0; i < line->length; i++)
    if (pz_run_cell (line, i) != bulb)
      decide (propagator, pz_run_cell (line, i), PZ_TRUTH_NO);
}

/* Each cell of a dark run is lit from the side. */
static void
follow_darkness (PzPropagator *propagator, guint run)
{
  const PzRun *line = &propagator->layout->runs->all[run];

  for (guint i = 0; i < line->length; i++)
    {
      const PzCell cell = pz_run_cell (line, i);

      decide (propagator, cell, PZ_TRUTH_NO);
      decide (propagator,
              pz_propagator_run (propagator, pz_layout_crossing (propagator->layout, run, cell)),
              PZ_TRUTH_YES);
    }
}

static void
follow_cell (PzPropagator *propagator, PzCell cell)
{
  const PzLayout *layout = propagator->layout;

  if (propagator->truth[cell] == PZ_TRUTH_YES)
    {
      follow_bulb (propagator, layout->runs->across[cell], cell);
      follow_bulb (propagator, layout->runs->down[cell], cell);
    }
  else
    {
      follow_places (propagator, layout->runs->across[cell]);
      follow_places (propagator, layout->runs->down[cell]);
    }
  for (guint i = 0; i < layout->sides[cell].count; i++)
    follow_clue (propagator, layout->sides[cell].cells[i]);
}

static void
follow_trail (PzPropagator *propagator)
{
  while (propagator->n_followed < propagator->n_decided && !propagator->broken)
    {
      const PzVariable variable = propagator->trail[propagator->n_followed++];

      if (variable < propagator->area)
        follow_cell (propagator, variable);
      else if (propagator->truth[variable] == PZ_TRUTH_YES)
        follow_places (propagator, variable - propagator->area);
      else
        follow_darkness (propagator, variable - propagator->area);
    }
}

PzPropagator *
pz_propagator_new (const PzLayout *layout)
{
  const PzGrid *grid = layout->grid;
  const PzRuns *runs = layout->runs;
  PzPropagator *propagator = g_new0 (PzPropagator, 1);

  propagator->layout = layout;
  propagator->area = pz_grid_area (grid);
  propagator->truth = g_new0 (guint8, propagator->area + runs->count);
  propagator->trail = g_new (PzVariable, propagator->area + runs->count);
  propagator->places = g_new (guint, runs->count);
  for (guint run = 0; run < runs->count; run++)
    propagator->places[run] = runs->all[run].length;

  for (PzCell cell = 0; cell < propagator->area; cell++)
    {
      if (pz_akari_is_wall (grid->cells[cell]))
        propagator->truth[cell] = PZ_TRUTH_NO;
      if (pz_akari_is_clue (grid->cells[cell]))
        follow_clue (propagator, cell);
    }
  for (guint run = 0; run < runs->count; run++)
    follow_places (propagator, run);
  follow_trail (propagator);
  return propagator;
}

PzPropagator *
pz_propagator_copy (const PzPropagator *propagator)
{
  const guint n_runs = propagator->layout->runs->count;
  PzPropagator *copy = g_memdup2 (propagator, sizeof (PzPropagator));

  copy->truth = g_memdup2 (propagator->truth, propagator->area + n_runs);
  copy->trail = g_memdup2 (propagator->trail, (propagator->area + n_runs) * sizeof (PzVariable));
  copy->places = g_memdup2 (propagator->places, n_runs * sizeof (guint));
  return copy;
}

void
pz_propagator_free (PzPropagator *propagator)
{
  g_free (propagator->truth);
  g_free (propagator->trail);
  g_free (propagator->places);
  g_free (propagator);
}

gboolean
pz_propagator_choose (PzPropagator *propagator, PzVariable variable, gboolean holds)
{
  decide (propagator, variable, holds ? PZ_TRUTH_YES : PZ_TRUTH_NO);
  follow_trail (propagator);
  return !propagator->broken;
}

void
pz_propagator_undo (PzPropagator *propagator, guint mark)
{
  while (propagator->n_decided > mark)
    {
      const PzVariable variable = propagator->trail[--propagator->n_decided];

      if (variable < propagator->area)
        tally (propagator, variable, -1);
      propagator->truth[variable] = PZ_TRUTH_OPEN;
    }
  propagator->n_followed = mark;
  propagator->broken = FALSE;
}

static void
probe_cell (PzPropagator *propagator, PzCell cell)
{
  const guint mark = propagator->n_decided;
  const gboolean fits = pz_propagator_choose (propagator, cell, TRUE);

  pz_propagator_undo (propagator, mark);
  if (!fits)
    pz_propagator_choose (propagator, cell, FALSE);
}

void
pz_propagator_probe (PzPropagator *propagator, GCancellable *cancellable)
{
  for (guint round = 0; round < PROBE_ROUNDS; round++)
    {
      const guint before = propagator->n_decided;

      for (PzCell cell = 0; cell < propagator->area && !propagator->broken; cell++)
        if (pz_propagator_is_open (propagator, cell) && !g_cancellable_is_cancelled (cancellable))
          probe_cell (propagator, cell);
      if (propagator->n_decided == before)
        return;
    }
}

gboolean
pz_propagator_is_complete (const PzPropagator *propagator)
{
  return memchr (propagator->truth, PZ_TRUTH_OPEN, propagator->area) == NULL;
}

PzGrid *
pz_propagator_read (const PzPropagator *propagator)
{
  PzGrid *position = pz_grid_copy (propagator->layout->grid);

  for (PzCell cell = 0; cell < propagator->area; cell++)
    if (propagator->truth[cell] == PZ_TRUTH_YES)
      position->cells[cell] = PZ_AKARI_BULB;
  return position;
}
