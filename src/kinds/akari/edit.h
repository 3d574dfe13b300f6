/* Drawing an Akari board. Each function returns a new reference to a puzzle. */
#pragma once

#include "kinds/akari/puzzle.h"
#include "kinds/akari/symmetry.h"

/* Puts @token, which is white, a wall or a clue, in each of @cells. Their images become white or
 * walls alike, but keep their own numbers. */
PzPuzzle *pz_akari_paint (const PzPuzzle *puzzle, const GArray *cells, PzToken token,
                          PzAkariSymmetry symmetry);

PzPuzzle *pz_akari_with_goal (const PzPuzzle *puzzle, PzAkariGoal goal);
