/* Bulbs in a region that never light each other, but may leave flaws: dark cells and unmet clues.
 * Each flaw has a weight, and what a move would gain or lose is kept up to date. */
#pragma once

#include "kinds/akari/solve/region.h"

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
  PzCell *bulb_in;     /* for each run: its bulb, or PZ_CELL_NONE */
  gint64 *dark_weight; /* for each run: the weight of its cells that no crossing run lights */
  gint64 *weight;      /* for each cell and clue; 0 outside the region */
  int *lack;           /* for each clue: how many more bulbs it needs */
} PzSearchState;

/* It starts with the bulbs that @solution has in @region. */
PzSearchState *pz_search_state_new (const PzPropagator *propagator, const PzAkariRegion *region,
                                    const PzGrid *solution);
void pz_search_state_free (PzSearchState *state);

/* Both runs of @cell must be dark. */
void pz_search_state_add_bulb (PzSearchState *state, PzCell cell);
void pz_search_state_remove_bulb (PzSearchState *state, PzCell cell);

/* Makes every flaw weigh one more. */
void pz_search_state_raise_weights (PzSearchState *state);

/* The weight that the clues beside @cell shed if its bulbs go up by @change, 1 or -1. */
static inline gint64
pz_search_state_clue_gain (const PzSearchState *state, PzCell cell, int change)
{
  const PzSides *clues = &state->layout->sides[cell];
  gint64 gain = 0;

  for (guint i = 0; i < clues->count; i++)
    {
      const gint64 weight = state->weight[clues->cells[i]];

      gain += state->lack[clues->cells[i]] * change > 0 ? weight : -weight;
    }
  return gain;
}

static inline gboolean
pz_search_state_has_bulb (const PzSearchState *state, PzCell cell)
{
  return state->bulb_in[state->layout->runs->across[cell]] == cell;
}
