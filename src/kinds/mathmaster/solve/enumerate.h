/* Filtering an equation by trying the ways to fill it in. */
#pragma once

#include "kinds/mathmaster/partial-equation.h"

/* Keeps exactly the choices that complete @partial. If that turns out to be too much work, it keeps
 * them all and returns PZ_MATH_FIT_BOUNDED. */
PzMathFit pz_math_enumerate (PzMathFilter *filter, PzMathPartialEquation *partial);

/* How many rows that takes. A number that is worked out from the others adds none. */
double pz_math_count_rows (const PzMathPartialEquation *partial);
