#pragma once

#include "core/rng.h"
#include "kinds/akari/deduce/pencil-marks.h"

/* Improves the solution in @pencil by small swaps: a bulb slides along its row or column, or one
 * bulb takes the place of the two that light its cell. Each of @cells is tried twice as the new
 * place, in random order. Fills @bulbs with the PzCell of the result; @pencil stays as it is. */
void pz_akari_improve_by_swaps (const PzPencilMarks *pencil, PzCell *cells, guint n_cells,
                                PzRng *rng, GArray *bulbs);
