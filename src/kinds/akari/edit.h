/* Drawing an Akari board. Each function returns a new reference to a puzzle. */
#pragma once

#include "kinds/akari/puzzle.h"

/* A set of turns, a bit for each: those that carry a wall to its twins. */
typedef guint PzAkariTwins;

#define PZ_AKARI_TWIN(turn) (1U << (turn))

/* Puts @token, which is white, a wall or a clue, in each of @cells. Their twins become white or
 * walls alike, but keep their own numbers. A turn that does not fit the board has no twin. */
PzPuzzle *pz_akari_paint (const PzPuzzle *puzzle, const GArray *cells, PzToken token,
                          PzAkariTwins twins);

PzPuzzle *pz_akari_with_goal (const PzPuzzle *puzzle, PzAkariGoal goal);
