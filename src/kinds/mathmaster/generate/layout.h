/* Laying equations out, before they have numbers. */
#pragma once

#include "core/rng.h"
#include "kinds/mathmaster/generate/plan.h"

/* A new, connected and well-formed grid of blanks and equals signs, grown from one of several
 * templates; NULL if a counted number of tries did not meet @plan. */
PzGrid *pz_math_lay_out (const PzMathLayoutPlan *plan, PzRng *rng);
