/* Random solutions of bare walls, and the clues that they give. */
#pragma once

#include "core/rng.h"
#include "kinds/akari/deduce/pencil-marks.h"

/* Fills an empty @pencil with a solution of its walls. It keeps those of @bulbs that still fit and
 * are not near the white cell @spot; with PZ_CELL_NONE it keeps none. With @by_walls, new bulbs
 * prefer to stand beside walls, because no clue can point at any other. */
void pz_akari_relight (PzPencilMarks *pencil, const GArray *bulbs, PzCell spot, gboolean by_walls,
                       PzRng *rng);

/* A new grid of the walls of @pencil, each numbered from its bulbs if it has a white side. */
PzGrid *pz_akari_number_walls (const PzPencilMarks *pencil);

/* Whether two cells are within a few rows and columns of each other, or in one run. */
gboolean pz_akari_is_near (const PzPencilMarks *pencil, PzCell a, PzCell b);

/* Fills @cells with the PzCell that hold @token, in reading order. */
void pz_pencil_marks_list (const PzPencilMarks *pencil, PzToken token, GArray *cells);

/* A random one of @cells, or PZ_CELL_NONE if it is empty. */
PzCell pz_cells_draw (const GArray *cells, PzRng *rng);
