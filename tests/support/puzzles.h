/* Puzzles written in one line, for tests. Rows are parted by "|", as in "2...|..#.|....". */
#pragma once

#include "core/check.h"
#include "kinds/akari/puzzle.h"
#include "kinds/mathmaster/puzzle.h"

PzGrid *grid_from_text (const PzKind *kind, const char *rows);
char *grid_to_text (const PzKind *kind, const PzGrid *grid);

/* Faces parted by spaces. */
GArray *tiles_from_text (const char *faces);
char *tiles_to_text (const GArray *tiles);

PzPuzzle *akari_from_text (const char *rows, PzAkariGoal goal);

/* @solution and @tray may be NULL. */
PzPuzzle *math_from_text (const char *rows, const char *solution, const char *tray);

/* A check at the default budget, which must not fail. */
PzReport *check_puzzle (const PzPuzzle *puzzle);
