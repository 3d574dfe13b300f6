/* The LP relaxation of a region, in which bulbs may be fractions:
 *
 *   minimise the sum of bulb(cell), where
 *     lit(run) = the sum of bulb(cell) over its cells, and at most 1      with multiplier "price"
 *     lit(across) + lit(down) - bulb(cell) >= 1 for each cell             with multiplier "need"
 *     each side condition holds: the clues, and cuts                      with multiplier "force"
 *
 * It holds only what is still open, and an estimate of the optimum and of its multipliers. */
#pragma once

#include "kinds/akari/solve/region.h"

/* Of the block of runs in a cut. Larger ones gain nothing more. */
#define PZ_CUT_MOST_SIDE 3

/* A variable or a multiplier. */
typedef struct
{
  float value;
  float anchor; /* its value when the current PDHG run began */
  float step;   /* 0 if it is fixed */
} PzEstimate;

typedef struct
{
  guint run;
  gboolean is_across;
  float least; /* 1 if the run is known to be lit, else 0 */
  PzEstimate lit;
  PzEstimate price;
  float ahead; /* these three are PDHG's own */
  float pull;
  float bulbs;
} PzRelaxationRun;

typedef struct
{
  PzCell cell;
  guint16 across; /* indices among the relaxation's runs */
  guint16 down;
  PzEstimate bulb; /* fixed at 0 if the cell is ruled out */
  PzEstimate need; /* fixed at 0 if one of its runs is known to be lit */
  float ahead;     /* these two are PDHG's own */
  float pull;
} PzRelaxationCell;

/* The sum of lit(run) less the sum of bulb(cell) is at least @total, or exactly that. */
typedef struct
{
  guint n_runs;
  guint n_cells;
  guint16 runs[2 * PZ_CUT_MOST_SIDE];
  guint16 cells[PZ_CUT_MOST_SIDE * PZ_CUT_MOST_SIDE];
  int total;
  gboolean is_exact;
  PzEstimate force;
} PzCondition;

typedef struct
{
  guint n_runs;
  guint n_cells;
  PzRelaxationRun *runs;
  PzRelaxationCell *cells;
  GArray *conditions; /* PzCondition */
} PzRelaxation;

PzRelaxation *pz_relaxation_new (const PzPropagator *propagator, const PzAkariRegion *region);

/* A new relaxation for what @propagator, which has gone on from @wider's, still leaves open. It
 * keeps the estimates, and drops the cuts that have no force. */
PzRelaxation *pz_relaxation_narrow (const PzRelaxation *wider, const PzPropagator *propagator);

void pz_relaxation_free (PzRelaxation *relaxation);

/* The work of one pass over it. */
guint pz_relaxation_size (const PzRelaxation *relaxation);

static inline gboolean
pz_estimate_is_free (const PzEstimate *estimate)
{
  return estimate->step > 0;
}

static inline PzCondition *
pz_relaxation_condition (const PzRelaxation *relaxation, guint index)
{
  return &g_array_index (relaxation->conditions, PzCondition, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzRelaxation, pz_relaxation_free)
