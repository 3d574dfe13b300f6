/* Local search for solutions with fewer bulbs. It takes a bulb away and moves the others about to
 * mend the flaws. A flaw that lasts weighs ever more, which leads the search out of dead ends. */
#pragma once

#include "kinds/akari/par/work.h"

typedef struct PzLocalSearch PzLocalSearch;

/* It starts from @solution. @propagator and @region must outlive it, unchanged. */
PzLocalSearch *pz_local_search_new (const PzPropagator *propagator, const PzAkariRegion *region,
                                    const PzGrid *solution);
void pz_local_search_free (PzLocalSearch *search);

/* Goes on from where it stopped, until @bounds meet or @work is used up. */
void pz_local_search_advance (PzLocalSearch *search, PzBounds *bounds, PzAkariWork *work);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzLocalSearch, pz_local_search_free)
