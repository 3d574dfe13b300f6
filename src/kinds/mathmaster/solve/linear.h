/* Gaussian elimination on the equations that are linear in their open blanks. It sees what no
 * single equation shows, such as rows and columns whose totals differ. */
#pragma once

#include "kinds/mathmaster/solve/state.h"

/* Drops the numbers that those equations together rule out. FALSE if they contradict each other. */
gboolean pz_math_eliminate (PzMathState *state);
