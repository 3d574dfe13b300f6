/* Regions: parts of a partial solution in which no choice bears on another part. */
#pragma once

#include "kinds/akari/solver/partial.h"

typedef struct
{
  GArray *runs;  /* guint: the runs that have open cells */
  GArray *cells; /* PzCell: the cells of those runs that no bulb lights yet */
  GArray *clues; /* PzCell: the clues that lack bulbs */
} PzRegion;

/* A new array that owns the PzRegion of @partial, which is not broken. */
GPtrArray *pz_regions_find (const PzPartial *partial);

/* A new region that is all of those together. */
PzRegion *pz_region_new_whole (const PzPartial *partial);

void pz_region_free (PzRegion *region);

/* How many bulbs @solution has in @region. */
guint pz_region_count_bulbs (const PzRegion *region, const PzGrid *solution);

/* Makes @target like @source in @region. */
void pz_region_copy (const PzRegion *region, const PzGrid *source, PzGrid *target);

static inline PzCell
pz_region_cell (const PzRegion *region, guint index)
{
  return g_array_index (region->cells, PzCell, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzRegion, pz_region_free)
