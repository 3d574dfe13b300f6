/* Bulbs in a region that never light each other, but may leave flaws: dark cells and unmet clues.
 * Each flaw has a weight, and what a move would gain or lose is kept up to date. */
#pragma once

#include "kinds/akari/solver/region.h"

/* Cells, in no order, that can be added and removed at once. */
typedef struct
{
  PzCell *cells;
  guint count;
  guint *place; /* for each cell of the grid that is in the set: its index in @cells */
} PzCellSet;

typedef struct
{
  const PzLayout *layout;
  PzCellSet bulbs;
  PzCellSet flaws;
  PzCell *bulb_in;  /* for each run: its bulb, or PZ_CELL_NONE */
  gint64 *exposure; /* for each run: the weight of its cells that no crossing run lights */
  gint64 *weight;   /* for each cell and clue; 0 outside the region */
  int *lack;        /* for each clue: how many more bulbs it needs */
} PzLighting;

/* It starts with the bulbs that @solution has in @region. */
PzLighting *pz_lighting_new (const PzPartial *partial, const PzRegion *region,
                             const PzGrid *solution);
void pz_lighting_free (PzLighting *lighting);

/* Both runs of @cell must be dark. */
void pz_lighting_add_bulb (PzLighting *lighting, PzCell cell);
void pz_lighting_remove_bulb (PzLighting *lighting, PzCell cell);

/* Makes every flaw weigh one more. */
void pz_lighting_stress_flaws (PzLighting *lighting);

/* The weight that the clues beside @cell shed if its bulbs go up by @change, 1 or -1. */
static inline gint64
pz_lighting_clue_gain (const PzLighting *lighting, PzCell cell, int change)
{
  const PzSides *clues = &lighting->layout->sides[cell];
  gint64 gain = 0;

  for (guint i = 0; i < clues->count; i++)
    {
      const gint64 weight = lighting->weight[clues->cells[i]];

      gain += lighting->lack[clues->cells[i]] * change > 0 ? weight : -weight;
    }
  return gain;
}

static inline gboolean
pz_lighting_has_bulb (const PzLighting *lighting, PzCell cell)
{
  return lighting->bulb_in[lighting->layout->runs->across[cell]] == cell;
}
