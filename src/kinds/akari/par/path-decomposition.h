/* An order of the edges of a graph that keeps the frontier narrow. The frontier is the vertices of
 * which some edges have had their turn, and some have not. */
#pragma once

#include "kinds/akari/par/run-graph.h"
#include "kinds/akari/par/work.h"

typedef struct
{
  /* The direction in which the frontier is to move, or zeros for any. Left to itself, the search
   * follows the walls, but puts off long runs even where it is best to begin them all at once. */
  int down;
  int right;
  guint beam_width;   /* how many partial orders are pursued at a time */
  double most_states; /* of the frontier */
} PzPathLimits;

/* A new array with each PzRunEdge of @graph. NULL if no order was found within @limits, or if @work
 * is cancelled. */
GArray *pz_path_decomposition_find (const PzRunGraph *graph, const PzPathLimits *limits,
                                    PzAkariWork *work);
