/* Chooses the clues for a set of walls. Each choice rests on the random numbers, on the solve path,
 * on careless play or on the proven par, and never on how CaDiCaL got there. */
#pragma once

#include "kinds/akari/generate/version-1/clue-target.h"

/* One try on @walls, which has no clues. If it meets @target, *@puzzle is set to a new puzzle.
 * Returns FALSE only when cancelled, or when the budget ended before a par was proven. */
gboolean pz_akari_set_clues (PzAkariClueContext *context, const PzGrid *walls,
                             const PzAkariClueTarget *target, PzPuzzle **puzzle, GError **error);
