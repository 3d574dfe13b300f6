/* The LP relaxation of a region, in which bulbs may be fractions. It minimises the sum of
 * bulb(cell) under these constraints, each of which has a dual variable:
 *
 *   run       lit(run) = the sum of bulb(cell) over its cells, and at most 1
 *   cover     lit(across) + lit(down) - bulb(cell) >= 1
 *   clue      the sum of bulb(cell) beside it is what it still lacks
 *   biclique  see PzBiclique
 *
 * It holds only what is still open, with the current iterate of every variable. */
#pragma once

#include "kinds/akari/solve/region.h"

/* The current value of a primal or dual variable. */
typedef struct
{
  float value;
  float anchor; /* its value when the current PDHG run began */
  float step;   /* 0 if it is fixed */
} PzIterate;

typedef struct
{
  guint run;
  gboolean is_across;
  float least; /* 1 if the run is known to be lit, else 0 */
  PzIterate lit;
  PzIterate dual;
  float reflected; /* these three are PDHG's own */
  float dual_sum;
  float bulbs;
} PzRelaxationRun;

typedef struct
{
  PzCell cell;
  guint16 across; /* indices among the relaxation's runs */
  guint16 down;
  PzIterate bulb;       /* fixed at 0 if the cell is ruled out */
  PzIterate cover_dual; /* fixed at 0 if one of its runs is known to be lit */
  float reflected;      /* these two are PDHG's own */
  float dual_sum;
} PzRelaxationCell;

typedef struct
{
  guint n_cells;
  guint16 cells[PZ_AKARI_MAX_CLUE]; /* indices among the relaxation's cells */
  int lack;
  PzIterate dual;
} PzRelaxationClue;

/* Row runs that each cross the same column runs. All of the rows are lit, or all of the columns
 * are, so k rows and k columns hold at least k bulbs. The relaxation is kept within the convex hull
 * of the two cases, which implies that cut for every k:
 *
 *   lit(row)    - the sum of row_part(edge) over its edges    >= rows_lit
 *   lit(column) - the sum of column_part(edge) over its edges >= 1 - rows_lit
 *   row_part(edge) + column_part(edge) >= bulb(cell) for each open cell where they cross
 *
 * Its vertices, rows first, and its edges are ranges of the relaxation's. */
typedef struct
{
  guint first_row;
  guint first_column;
  guint end_vertex;
  guint first_edge;
  guint end_edge;
  PzIterate rows_lit;
} PzBiclique;

typedef struct
{
  guint run; /* an index among the relaxation's runs */
  PzIterate dual;
  float parts; /* PDHG's own */
} PzBicliqueVertex;

typedef struct
{
  guint cell; /* an index among the relaxation's cells */
  guint row;  /* and two among its vertices */
  guint column;
  PzIterate row_part;
  PzIterate column_part;
  PzIterate dual;
} PzBicliqueEdge;

typedef struct
{
  guint n_runs;
  guint n_cells;
  guint n_clues;
  guint n_bicliques;
  guint n_vertices;
  guint n_edges;
  PzRelaxationRun *runs;
  PzRelaxationCell *cells;
  PzRelaxationClue *clues;
  PzBiclique *bicliques;
  PzBicliqueVertex *vertices;
  PzBicliqueEdge *edges;
} PzRelaxation;

PzRelaxation *pz_relaxation_new (const PzPropagator *propagator, const PzAkariRegion *region);

/* A new relaxation for what @propagator, which has gone on from @wider's, still leaves open. It
 * keeps the iterates, and drops the bicliques that do not bind. */
PzRelaxation *pz_relaxation_narrow (const PzRelaxation *wider, const PzPropagator *propagator);

void pz_relaxation_free (PzRelaxation *relaxation);

/* The work of one pass over it. */
guint pz_relaxation_size (const PzRelaxation *relaxation);

static inline gboolean
pz_iterate_is_free (const PzIterate *iterate)
{
  return iterate->step > 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzRelaxation, pz_relaxation_free)
