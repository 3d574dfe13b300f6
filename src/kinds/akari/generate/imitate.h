#pragma once

#include "core/path.h"
#include "core/puzzle.h"

/* See PzGenerator. */
char *pz_akari_imitate (const PzPuzzle *puzzle, PzGrade grade, int shift);
