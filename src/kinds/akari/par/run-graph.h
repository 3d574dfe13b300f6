/* A region as a graph. Its vertices are the runs and then the clues, and each cell is an edge that
 * joins its two runs and its clues. Interchangeable runs are one vertex. */
#pragma once

#include "kinds/akari/solve/region.h"

typedef struct
{
  guint degree;
  guint bulbs;          /* a run: how many runs it stands for. A clue: how many bulbs it lacks. */
  gboolean may_be_dark; /* a run only */
  guint states;         /* how many dynamic programming has to tell apart */
} PzRunVertex;

typedef struct
{
  guint n_vertices;
  guint vertices[2 + PZ_AKARI_MAX_CLUE];
  gboolean is_open;
  gboolean may_be_dark;
  int row;
  int column;
} PzRunEdge;

typedef struct
{
  guint n_runs; /* one that another stands for has no edges */
  guint n_vertices;
  guint n_edges;
  PzRunVertex *vertices;
  PzRunEdge *edges;
} PzRunGraph;

PzRunGraph *pz_run_graph_new (const PzPropagator *propagator, const PzAkariRegion *region);
void pz_run_graph_free (PzRunGraph *graph);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzRunGraph, pz_run_graph_free)
