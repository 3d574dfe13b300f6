/* The clues that a puzzle can do without, for polishing. */
#pragma once

#include "core/constraints.h"
#include "kinds/akari/puzzle.h"

/* A new array of PzCell, in reading order: clues whose numbers can all be taken off together,
 * within @constraints, without letting in another solution. None of the others can go with them, if
 * the budget lasts: @complete tells that, and may be NULL. Empty for a grid without a solution. */
GArray *pz_akari_spare_clues (const PzGrid *grid, const PzConstraints *constraints,
                              const PzBudget *budget, gboolean *complete);

/* A new puzzle in which the walls at @cells have no number. */
PzPuzzle *pz_akari_without_clues (const PzPuzzle *puzzle, const GArray *cells);
