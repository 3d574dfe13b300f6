/* Filtering an equation by the least and the most that each side can come to. */
#pragma once

#include "kinds/mathmaster/partial-equation.h"

/* Drops the choices with which the two sides of @partial cannot meet. FALSE if they never can. */
gboolean pz_math_bound (PzMathFilter *filter, PzMathPartialEquation *partial);
