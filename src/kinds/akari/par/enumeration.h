/* A board that is all but finished has so few solutions that visiting them is quicker than setting
 * up any search. */
#pragma once

#include "kinds/akari/solve/propagator.h"

/* If @propagator, which is not broken, has solutions but few, fills in what an empty @report says
 * of them and of the par. The second solution is one with the most bulbs. Otherwise it returns
 * FALSE. @propagator is left as it was. */
gboolean pz_enumerate_solutions (PzPropagator *propagator, PzReport *report);
