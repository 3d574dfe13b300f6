/* Branch and bound on the linear programme. It asks whether the lower bound, or a little more, can
 * be met, and raises it each time that the answer is no. Strong on open boards, where one choice
 * settles much. */
#pragma once

#include "kinds/akari/par/work.h"

typedef struct PzProver PzProver;

/* It copies @partial. @region must outlive the prover. */
PzProver *pz_prover_new (const PzPartial *partial, const PzRegion *region);
void pz_prover_free (PzProver *prover);

/* Goes on from where it stopped, until @bounds meet or @work is used up. Between calls, others may
 * lower the upper bound. */
void pz_prover_advance (PzProver *prover, PzBounds *bounds, PzWork *work);

/* A new solution that agrees with @partial, which is not broken, and has at most @bulbs. NULL if
 * there is none, or if @work is used up first. */
PzGrid *pz_prover_complete (const PzPartial *partial, guint bulbs, PzWork *work);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzProver, pz_prover_free)
