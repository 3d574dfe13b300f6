/* An order of the cells of a relaxation that keeps the frontier narrow. The frontier is the runs
 * and clues of which some cells have had their turn, and some have not. */
#pragma once

#include "kinds/akari/par/relaxation.h"
#include "kinds/akari/par/work.h"

/* A cell and what it bears on: its two runs, then its clues. Together these are called vertices,
 * and are numbered as in the relaxation, with the clues after the runs. */
typedef struct
{
  guint cell;
  guint n_vertices;
  guint vertices[2 + PZ_AKARI_MAX_CLUE];
} PzPathStep;

typedef struct
{
  guint beam_width;   /* how many partial orders are pursued at a time */
  double most_states; /* of the frontier */
} PzPathLimits;

/* A new array with a PzPathStep for each cell of @relaxation. NULL if no order was found within
 * @limits, or if @work is cancelled. */
GArray *pz_path_decomposition_find (const PzRelaxation *relaxation, const PzPathLimits *limits,
                                    PzAkariWork *work);

/* How many states @vertex has while it is in the frontier. A run is lit by a bulb to come, lit by
 * an earlier one, or perhaps dark. A clue counts its bulbs. */
static inline guint
pz_path_vertex_states (const PzRelaxation *relaxation, guint vertex)
{
  if (vertex < relaxation->n_runs)
    return relaxation->runs[vertex].least > 0 ? 2 : 3;
  return relaxation->clues[vertex - relaxation->n_runs].lack == 1 ? 2 : 3;
}
