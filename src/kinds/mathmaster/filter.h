/* Which faces can complete one equation. */
#pragma once

#include "kinds/mathmaster/partial-equation.h"

/* Drops choices of @partial that cannot complete it, and never one that can. One call does a
 * bounded amount of work, a few milliseconds at most. */
PzMathFit pz_math_filter (PzMathFilter *filter, PzMathPartialEquation *partial);

/* About how many ways of filling in @partial the filter would have to try. */
guint pz_math_partial_equation_rows (const PzMathPartialEquation *partial);
