/* Choose the Clues: numbers the plain walls of a designer's own drawing. */
#pragma once

#include "core/constraints.h"
#include "kinds/akari/puzzle.h"

/* A new puzzle with the walls, the clues and the goal of @puzzle, that keeps to @constraints. For
 * the goal unique it has one solution, and is medium or easier if nothing else is asked for and the
 * walls allow that. For the goal par, par matters if the walls allow that. It fails with
 * PZ_ERROR_INVALID where no clues can help, and with PZ_ERROR_EXHAUSTED if none are found. */
PzPuzzle *pz_akari_finish (const PzPuzzle *puzzle, const PzConstraints *constraints, guint32 seed,
                           const PzBudget *budget, GError **error);
