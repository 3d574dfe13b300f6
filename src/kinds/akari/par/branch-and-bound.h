/* Branch and bound on the LP relaxation. It asks whether the lower bound, or a little more, can
 * be met, and raises it each time that the answer is no. Strong on open boards, where one choice
 * settles much. */
#pragma once

#include "kinds/akari/par/work.h"

typedef struct PzBranchAndBound PzBranchAndBound;

/* It copies @propagator. @region must outlive the search. */
PzBranchAndBound *pz_branch_and_bound_new (const PzPropagator *propagator,
                                           const PzAkariRegion *region);
void pz_branch_and_bound_free (PzBranchAndBound *search);

/* Goes on from where it stopped, until @bounds meet or @work is used up. Between calls, others may
 * narrow @bounds. */
void pz_branch_and_bound_advance (PzBranchAndBound *search, PzBounds *bounds, PzAkariWork *work);

/* A new solution that agrees with @propagator, which is not broken, and has at most @bulbs. NULL if
 * there is none, or if @work is used up first. */
PzGrid *pz_branch_and_bound_complete (const PzPropagator *propagator, guint bulbs,
                                      PzAkariWork *work);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzBranchAndBound, pz_branch_and_bound_free)
