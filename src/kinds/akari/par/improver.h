/* Local search for solutions with fewer bulbs. It takes a bulb away and moves the others about to
 * mend the flaws. A flaw that lasts weighs ever more, which leads the search out of dead ends. */
#pragma once

#include "kinds/akari/par/work.h"

typedef struct PzImprover PzImprover;

/* It starts from @solution. @partial and @region must outlive it, unchanged. */
PzImprover *pz_improver_new (const PzPartial *partial, const PzRegion *region,
                             const PzGrid *solution);
void pz_improver_free (PzImprover *improver);

/* Goes on from where it stopped, until @bounds meet or @work is used up. */
void pz_improver_advance (PzImprover *improver, PzBounds *bounds, PzWork *work);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzImprover, pz_improver_free)
