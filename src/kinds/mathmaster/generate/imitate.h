#pragma once

#include "core/path.h"
#include "core/puzzle.h"

/* See PzGenerator. */
char *pz_math_imitate (const PzPuzzle *puzzle, PzGrade grade, int shift);
