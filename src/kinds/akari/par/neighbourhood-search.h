/* Large neighbourhood search: takes the bulbs out of a window of the best solution, and fills it
 * again with the fewest. Strong where clues keep single bulbs from moving. */
#pragma once

#include "core/rng.h"
#include "kinds/akari/par/work.h"

/* Lowers the upper bound, until @bounds meet or @work is used up. @rng places the windows. */
void pz_neighbourhood_search (const PzPropagator *propagator, const PzAkariRegion *region,
                              PzRng *rng, PzBounds *bounds, PzAkariWork *work);
