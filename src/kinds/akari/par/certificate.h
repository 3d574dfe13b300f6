/* Proofs from a relaxation's duals. Any duals at all give a true bound (weak duality),
 * so these are rounded to integers and the bound is worked out exactly: a rounding error in the
 * PDHG run can weaken a bound, but never falsify it. */
#pragma once

#include "kinds/akari/par/relaxation.h"

/* Every solution has at least so many bulbs in the cells of @relaxation. The fraction is exact. */
double pz_certify_lower_bound (const PzRelaxation *relaxation);

/* Decides in @propagator, for which @relaxation was made, what must hold if those cells are to have
 * at most @bulbs. Returns FALSE if they cannot. */
gboolean pz_certify_at_most (const PzRelaxation *relaxation, int bulbs, PzPropagator *propagator);
