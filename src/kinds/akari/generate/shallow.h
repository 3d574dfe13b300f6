/* A shallow search, of the sort behind the Solve command of Simon Tatham's Light Up. It knows no
 * what-ifs and gives up a few guesses deep, so a board that it finishes can be solved there too. */
#pragma once

#include "kinds/akari/deduce/pencil-marks.h"

/* Whether it finishes @grid, which the solve path solves without a guess. */
gboolean pz_akari_is_shallow (const PzGrid *grid);

/* The same for the board of @pencil, which holds its solution and is written in. */
gboolean pz_akari_is_solution_shallow (PzPencilMarks *pencil);
