/* A lower bound on the whole board from sets of runs that cannot all be dark, found by CaDiCaL.
 * Strong where walls keep the runs short, because it adds up many small, separate arguments. */
#pragma once

#include "kinds/akari/par/work.h"

typedef struct PzCores PzCores;

/* @propagator has a solution, and its layout must outlive the result. */
PzCores *pz_cores_new (const PzPropagator *propagator, GCancellable *cancellable);
void pz_cores_free (PzCores *cores);

/* Goes on from where it stopped, until @bounds, which are on the whole board, meet or @work is used
 * up. */
void pz_cores_advance (PzCores *cores, PzBounds *bounds, PzAkariWork *work);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzCores, pz_cores_free)
