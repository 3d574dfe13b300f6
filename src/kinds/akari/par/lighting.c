#include "kinds/akari/par/lighting.h"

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
set_run (PzLighting *lighting, guint run, PzCell bulb)
{
  const PzRun line = lighting->layout->runs->all[run];
  const gboolean is_dark = bulb == PZ_CELL_NONE;

  lighting->bulb_in[run] = bulb;
  for (guint i = 0; i < line.length; i++)
    {
      const PzCell cell = pz_run_cell (&line, i);
      const guint crossing = pz_layout_crossing (lighting->layout, run, cell);
      const gint64 weight = lighting->weight[cell];

      lighting->exposure[crossing] += is_dark ? weight : -weight;
      if (weight > 0 && lighting->bulb_in[crossing] == PZ_CELL_NONE)
        set_member (&lighting->flaws, cell, is_dark);
    }
}

static void
set_bulb (PzLighting *lighting, PzCell cell, gboolean has_bulb)
{
  const PzLayout *layout = lighting->layout;

  set_member (&lighting->bulbs, cell, has_bulb);
  set_run (lighting, layout->runs->across[cell], has_bulb ? cell : PZ_CELL_NONE);
  set_run (lighting, layout->runs->down[cell], has_bulb ? cell : PZ_CELL_NONE);
  for (guint i = 0; i < layout->sides[cell].count; i++)
    {
      const PzCell clue = layout->sides[cell].cells[i];
      const gboolean was_met = lighting->lack[clue] == 0;

      lighting->lack[clue] += has_bulb ? -1 : 1;
      if (was_met || lighting->lack[clue] == 0)
        set_member (&lighting->flaws, clue, was_met);
    }
}

void
pz_lighting_add_bulb (PzLighting *lighting, PzCell cell)
{
  set_bulb (lighting, cell, TRUE);
}

void
pz_lighting_remove_bulb (PzLighting *lighting, PzCell cell)
{
  set_bulb (lighting, cell, FALSE);
}

void
pz_lighting_stress_flaws (PzLighting *lighting)
{
  const PzRuns *runs = lighting->layout->runs;

  for (guint i = 0; i < lighting->flaws.count; i++)
    {
      const PzCell flaw = lighting->flaws.cells[i];

      lighting->weight[flaw]++;
      if (runs->across[flaw] != PZ_RUN_NONE)
        {
          lighting->exposure[runs->across[flaw]]++;
          lighting->exposure[runs->down[flaw]]++;
        }
    }
}

PzLighting *
pz_lighting_new (const PzPartial *partial, const PzRegion *region, const PzGrid *solution)
{
  const guint n_runs = partial->layout->runs->count;
  PzLighting *lighting = g_new (PzLighting, 1);

  lighting->layout = partial->layout;
  lighting->bulbs = new_set (region->cells->len, partial->area);
  lighting->flaws = new_set (region->cells->len + region->clues->len, partial->area);
  lighting->bulb_in = g_new (PzCell, n_runs);
  lighting->exposure = g_new0 (gint64, n_runs);
  lighting->weight = g_new0 (gint64, partial->area);
  lighting->lack = g_new0 (int, partial->area);
  for (guint run = 0; run < n_runs; run++)
    lighting->bulb_in[run] = PZ_CELL_NONE;

  /* Without bulbs, everything is a flaw. */
  for (guint i = 0; i < region->cells->len; i++)
    set_member (&lighting->flaws, pz_region_cell (region, i), TRUE);
  for (guint i = 0; i < region->clues->len; i++)
    {
      const PzCell clue = g_array_index (region->clues, PzCell, i);

      lighting->lack[clue] = pz_partial_clue_lack (partial, clue);
      set_member (&lighting->flaws, clue, TRUE);
    }
  pz_lighting_stress_flaws (lighting);

  for (guint i = 0; i < region->cells->len; i++)
    if (solution->cells[pz_region_cell (region, i)] == PZ_AKARI_BULB)
      pz_lighting_add_bulb (lighting, pz_region_cell (region, i));
  return lighting;
}

void
pz_lighting_free (PzLighting *lighting)
{
  g_free (lighting->bulbs.cells);
  g_free (lighting->bulbs.place);
  g_free (lighting->flaws.cells);
  g_free (lighting->flaws.place);
  g_free (lighting->bulb_in);
  g_free (lighting->exposure);
  g_free (lighting->weight);
  g_free (lighting->lack);
  g_free (lighting);
}
