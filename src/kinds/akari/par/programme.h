/* The linear programme of a region, in which bulbs may be fractions:
 *
 *   minimise the sum of bulb(cell), where
 *     lit(run) = the sum of bulb(cell) over its cells, and at most 1      with multiplier "price"
 *     lit(across) + lit(down) - bulb(cell) >= 1 for each cell             with multiplier "need"
 *     each side condition holds: the clues, and cuts                      with multiplier "force"
 *
 * It holds only what is still open, and an estimate of the optimum and of its multipliers. */
#pragma once

#include "kinds/akari/solver/region.h"

/* Of the block of runs in a cut. Larger ones gain nothing more. */
#define PZ_CUT_MOST_SIDE 3

/* A variable or a multiplier. */
typedef struct
{
  float value;
  float anchor; /* its value when the current ascent began */
  float step;   /* 0 if it is fixed */
} PzEstimate;

typedef struct
{
  guint run;
  gboolean is_across;
  float least; /* 1 if the run is known to be lit, else 0 */
  PzEstimate lit;
  PzEstimate price;
  float ahead; /* these three are the ascent's own */
  float pull;
  float bulbs;
} PzProgrammeRun;

typedef struct
{
  PzCell cell;
  guint16 across; /* indices among the programme's runs */
  guint16 down;
  PzEstimate bulb; /* fixed at 0 if the cell is ruled out */
  PzEstimate need; /* fixed at 0 if one of its runs is known to be lit */
  float ahead;     /* these two are the ascent's own */
  float pull;
} PzProgrammeCell;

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
  PzProgrammeRun *runs;
  PzProgrammeCell *cells;
  GArray *conditions; /* PzCondition */
} PzProgramme;

PzProgramme *pz_programme_new (const PzPartial *partial, const PzRegion *region);

/* A new programme for what @partial, which has gone on from @wider's, still leaves open. It keeps
 * the estimates, and drops the cuts that have no force. */
PzProgramme *pz_programme_narrow (const PzProgramme *wider, const PzPartial *partial);

void pz_programme_free (PzProgramme *programme);

/* The work of one pass over it. */
guint pz_programme_size (const PzProgramme *programme);

static inline gboolean
pz_estimate_is_free (const PzEstimate *estimate)
{
  return estimate->step > 0;
}

static inline PzCondition *
pz_programme_condition (const PzProgramme *programme, guint index)
{
  return &g_array_index (programme->conditions, PzCondition, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzProgramme, pz_programme_free)
