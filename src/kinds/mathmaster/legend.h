/* What a player must be told beyond the boss rule and the range, or a sheet could have an answer
 * that the check never counted. */
#pragma once

#include "kinds/mathmaster/puzzle.h"

/* New, translated lines: the operators that may be typed, which are worked out last, and a key to
 * the unusual ones. NULL if none of that bears on @puzzle. */
char *pz_math_write_legend (const PzPuzzle *puzzle);
