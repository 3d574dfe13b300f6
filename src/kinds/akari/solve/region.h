/* Regions: parts of a partial solution in which no choice bears on another part. */
#pragma once

#include "kinds/akari/solve/propagator.h"

typedef struct
{
  GArray *runs;  /* guint: the runs that have open cells */
  GArray *cells; /* PzCell: the cells of those runs that no bulb lights yet */
  GArray *clues; /* PzCell: the clues that lack bulbs */
} PzAkariRegion;

/* A new array that owns the PzAkariRegion of @propagator, which is not broken. */
GPtrArray *pz_akari_regions_find (const PzPropagator *propagator);

/* A new region that is all of those together. */
PzAkariRegion *pz_akari_region_new_whole (const PzPropagator *propagator);

void pz_akari_region_free (PzAkariRegion *region);

/* How many bulbs @solution has in @region. */
guint pz_akari_region_count_bulbs (const PzAkariRegion *region, const PzGrid *solution);

/* Makes @target like @source in @region. */
void pz_akari_region_copy (const PzAkariRegion *region, const PzGrid *source, PzGrid *target);

static inline PzCell
pz_akari_region_cell (const PzAkariRegion *region, guint index)
{
  return g_array_index (region->cells, PzCell, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzAkariRegion, pz_akari_region_free)
