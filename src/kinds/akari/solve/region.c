#include "kinds/akari/solve/region.h"

typedef struct
{
  const PzPropagator *propagator;
  gboolean *taken; /* for each variable: whether its cell or run is in a region */
  PzAkariRegion *region;
} Flood;

void
pz_akari_region_free (PzAkariRegion *region)
{
  g_array_unref (region->runs);
  g_array_unref (region->cells);
  g_array_unref (region->clues);
  g_free (region);
}

static void
take_run (Flood *flood, guint run)
{
  const PzVariable variable = pz_propagator_run (flood->propagator, run);

  if (!flood->taken[variable] && pz_propagator_run_has_choice (flood->propagator, run))
    g_array_append_val (flood->region->runs, run);
  flood->taken[variable] = TRUE;
}

static void
take_clue (Flood *flood, PzCell clue)
{
  const PzLayout *layout = flood->propagator->layout;
  const PzSides *sides = &layout->sides[clue];

  flood->taken[clue] = TRUE;
  g_array_append_val (flood->region->clues, clue);
  for (guint i = 0; i < sides->count; i++)
    if (pz_propagator_is_open (flood->propagator, sides->cells[i]))
      take_run (flood, layout->runs->across[sides->cells[i]]);
}

static gboolean
has_bulb (const PzPropagator *propagator, guint run)
{
  return propagator->places[run] == 1 && !pz_propagator_run_has_choice (propagator, run);
}

static void
spread_along (Flood *flood, guint run)
{
  const PzLayout *layout = flood->propagator->layout;
  const PzRun *line = &layout->runs->all[run];

  for (guint i = 0; i < line->length; i++)
    {
      const PzCell cell = pz_run_cell (line, i);
      const guint crossing = pz_layout_crossing (layout, run, cell);
      const PzSides *clues = &layout->sides[cell];

      if (flood->taken[cell] || has_bulb (flood->propagator, crossing))
        continue;
      flood->taken[cell] = TRUE;
      g_array_append_val (flood->region->cells, cell);
      take_run (flood, crossing);
      for (guint j = 0; j < clues->count; j++)
        if (pz_propagator_is_open (flood->propagator, cell) && !flood->taken[clues->cells[j]])
          take_clue (flood, clues->cells[j]);
    }
}

/* A new region, spread from the runs from @first to before @end. */
static PzAkariRegion *
flood_from (Flood *flood, guint first, guint end)
{
  PzAkariRegion *region = g_new (PzAkariRegion, 1);

  region->runs = g_array_new (FALSE, FALSE, sizeof (guint));
  region->cells = pz_cells_new ();
  region->clues = pz_cells_new ();
  flood->region = region;
  for (guint run = first; run < end; run++)
    take_run (flood, run);
  for (guint i = 0; i < region->runs->len; i++)
    spread_along (flood, g_array_index (region->runs, guint, i));
  return region;
}

GPtrArray *
pz_akari_regions_find (const PzPropagator *propagator)
{
  const guint n_runs = propagator->layout->runs->count;
  g_autofree gboolean *taken = g_new0 (gboolean, propagator->area + n_runs);
  GPtrArray *regions = g_ptr_array_new_with_free_func ((GDestroyNotify) pz_akari_region_free);
  Flood flood = { propagator, taken };

  for (guint run = 0; run < n_runs; run++)
    if (!taken[pz_propagator_run (propagator, run)]
        && pz_propagator_run_has_choice (propagator, run))
      g_ptr_array_add (regions, flood_from (&flood, run, run + 1));
  return regions;
}

PzAkariRegion *
pz_akari_region_new_whole (const PzPropagator *propagator)
{
  const guint n_runs = propagator->layout->runs->count;
  g_autofree gboolean *taken = g_new0 (gboolean, propagator->area + n_runs);
  Flood flood = { propagator, taken };

  return flood_from (&flood, 0, n_runs);
}

guint
pz_akari_region_count_bulbs (const PzAkariRegion *region, const PzGrid *solution)
{
  guint bulbs = 0;

  for (guint i = 0; i < region->cells->len; i++)
    bulbs += solution->cells[pz_akari_region_cell (region, i)] == PZ_AKARI_BULB;
  return bulbs;
}

void
pz_akari_region_copy (const PzAkariRegion *region, const PzGrid *source, PzGrid *target)
{
  for (guint i = 0; i < region->cells->len; i++)
    target->cells[pz_akari_region_cell (region, i)] =
        source->cells[pz_akari_region_cell (region, i)];
}
