/* Finish my drawing: keep my walls and choose the clues. */
#pragma once

#include "kinds/akari/puzzle.h"

/* A new puzzle with the walls and the goal of @puzzle, and with clues that depend on those and on
 * @seed alone. For the goal unique it has one solution, and is medium or easier if the walls
 * allow that. For the goal par, par matters if the walls allow that. It fails with
 * PZ_ERROR_INVALID without walls or white cells, and with PZ_ERROR_EXHAUSTED if no clues are found.
 */
PzPuzzle *pz_akari_finish (const PzPuzzle *puzzle, guint32 seed, const PzBudget *budget,
                           GError **error);
