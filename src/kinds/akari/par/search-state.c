#include "kinds/akari/par/search-state.h"

static PzCellSet
new_set (guint most, guint area)
{
  return (PzCellSet){ .cells = g_new0 (PzCell, most), .place = g_new (guint, area) };
}

static void
set_member (PzCellSet *set, PzCell cell, gboolean is_member)
{
  if (is_member)
    {
      set->place[cell] = set->count;
      set->cells[set->count++] = cell;
    }
  else
    {
      const PzCell last = set->cells[--set->count];

      set->cells[set->place[cell]] = last;
      set->place[last] = set->place[cell];
    }
}

static void
set_run (PzSearchState *state, guint run, PzCell bulb)
{
  const PzRun line = state->layout->runs->all[run];
  const gboolean is_dark = bulb == PZ_CELL_NONE;

  state->bulb_in[run] = bulb;
  for (guint i = 0; i < line.length; i++)
    {
      const PzCell cell = pz_run_cell (&line, i);
      const guint crossing = pz_layout_crossing (state->layout, run, cell);
      const gint64 weight = state->weight[cell];

      state->dark_weight[crossing] += is_dark ? weight : -weight;
      if (weight > 0 && state->bulb_in[crossing] == PZ_CELL_NONE)
        set_member (&state->flaws, cell, is_dark);
    }
}

static void
set_bulb (PzSearchState *state, PzCell cell, gboolean has_bulb)
{
  const PzLayout *layout = state->layout;

  set_member (&state->bulbs, cell, has_bulb);
  set_run (state, layout->runs->across[cell], has_bulb ? cell : PZ_CELL_NONE);
  set_run (state, layout->runs->down[cell], has_bulb ? cell : PZ_CELL_NONE);
  for (guint i = 0; i < layout->sides[cell].count; i++)
    {
      const PzCell clue = layout->sides[cell].cells[i];
      const gboolean was_met = state->lack[clue] == 0;

      state->lack[clue] += has_bulb ? -1 : 1;
      if (was_met || state->lack[clue] == 0)
        set_member (&state->flaws, clue, was_met);
    }
}

void
pz_search_state_add_bulb (PzSearchState *state, PzCell cell)
{
  set_bulb (state, cell, TRUE);
}

void
pz_search_state_remove_bulb (PzSearchState *state, PzCell cell)
{
  set_bulb (state, cell, FALSE);
}

void
pz_search_state_raise_weights (PzSearchState *state)
{
  const PzRuns *runs = state->layout->runs;

  for (guint i = 0; i < state->flaws.count; i++)
    {
      const PzCell flaw = state->flaws.cells[i];

      state->weight[flaw]++;
      if (runs->across[flaw] != PZ_RUN_NONE)
        {
          state->dark_weight[runs->across[flaw]]++;
          state->dark_weight[runs->down[flaw]]++;
        }
    }
}

PzSearchState *
pz_search_state_new (const PzPropagator *propagator, const PzAkariRegion *region,
                     const PzGrid *solution)
{
  const guint n_runs = propagator->layout->runs->count;
  PzSearchState *state = g_new (PzSearchState, 1);

  state->layout = propagator->layout;
  state->bulbs = new_set (region->cells->len, propagator->area);
  state->flaws = new_set (region->cells->len + region->clues->len, propagator->area);
  state->bulb_in = g_new (PzCell, n_runs);
  state->dark_weight = g_new0 (gint64, n_runs);
  state->weight = g_new0 (gint64, propagator->area);
  state->lack = g_new0 (int, propagator->area);
  for (guint run = 0; run < n_runs; run++)
    state->bulb_in[run] = PZ_CELL_NONE;

  /* Without bulbs, everything is a flaw. */
  for (guint i = 0; i < region->cells->len; i++)
    set_member (&state->flaws, pz_akari_region_cell (region, i), TRUE);
  for (guint i = 0; i < region->clues->len; i++)
    {
      const PzCell clue = g_array_index (region->clues, PzCell, i);

      state->lack[clue] = pz_propagator_clue_lack (propagator, clue);
      set_member (&state->flaws, clue, TRUE);
    }
  pz_search_state_raise_weights (state);

  for (guint i = 0; i < region->cells->len; i++)
    if (solution->cells[pz_akari_region_cell (region, i)] == PZ_AKARI_BULB)
      pz_search_state_add_bulb (state, pz_akari_region_cell (region, i));
  return state;
}

void
pz_search_state_free (PzSearchState *state)
{
  g_free (state->bulbs.cells);
  g_free (state->bulbs.place);
  g_free (state->flaws.cells);
  g_free (state->flaws.place);
  g_free (state->bulb_in);
  g_free (state->dark_weight);
  g_free (state->weight);
  g_free (state->lack);
  g_free (state);
}
