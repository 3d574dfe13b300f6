/* Cut separation: finds bicliques of runs (see PzBiclique) in which fractions get by with fewer
 * bulbs than any solution has, such as four thirds in a room of 2×2. */
#pragma once

#include "kinds/akari/par/relaxation.h"
#include "kinds/akari/par/work.h"

/* Adds bicliques that the iterate of @relaxation violates. Narrow it before its next PDHG run. */
void pz_relaxation_add_cuts (PzRelaxation *relaxation, const PzLayout *layout, PzAkariWork *work);
