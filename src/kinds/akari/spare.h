/* The clues that a puzzle can do without, for polishing. */
#pragma once

#include "kinds/akari/puzzle.h"

/* A new array of PzCell, in reading order: clues whose numbers can all be taken off together
 * without letting in another solution, so that the count and the par stay as they are. None of the
 * others can go with them, as far as the budget shows. Empty for a puzzle without a solution. */
GArray *pz_akari_spare_clues (const PzPuzzle *puzzle, const PzBudget *budget);

/* A new puzzle in which the walls at @cells have no number. */
PzPuzzle *pz_akari_without_clues (const PzPuzzle *puzzle, const GArray *cells);
