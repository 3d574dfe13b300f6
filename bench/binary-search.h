/* The obvious way to find a par, for comparison: count the cells that hold a bulb, and halve the
 * range of that count. */
#pragma once

#include "kinds/akari/puzzle.h"

/* The par of @grid, or 0 if it has no solution or the search takes over @seconds of CPU time. */
guint binary_search_par (const PzGrid *grid, double seconds);
