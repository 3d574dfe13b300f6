/* What would finish a board: the numbers that each wall could take. */
#pragma once

#include "core/constraints.h"
#include "kinds/akari/puzzle.h"

/* With the rest of the board as it is. Each digit is proven; one that is missing has no solution,
 * or the budget ended. */
typedef struct
{
  PzCell cell;
  PzClueSet solvable;
  PzClueSet unique; /* those of them that leave one solution */
} PzAkariWallNumbers;

/* A new array of PzAkariWallNumbers, in reading order, for the walls that are not locked and can
 * take an allowed number other than their own. */
GArray *pz_akari_find_wall_numbers (const PzGrid *grid, const PzConstraints *constraints,
                                    const PzBudget *budget);
