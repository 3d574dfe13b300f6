/* The verifier. It reads the grid by itself and shares only the arithmetic with the searches. */
#pragma once

#include "core/kind.h"
#include "core/puzzle.h"

/* Whether @answer fills every blank of @puzzle from the tray, or with faces that may be typed,
 * changes nothing else, and makes every run a true equation. */
gboolean pz_math_verify (const PzPuzzle *puzzle, const PzGrid *answer);
