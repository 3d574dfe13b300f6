/* Makes as few literals true as can be, from below, by finding cores (the OLL algorithm). */
#pragma once

#include "sat/sat.h"

typedef struct PzMinimiser PzMinimiser;

/* @costs (PzLiteral) are of different variables. @sat must have a model, and outlive the result. */
PzMinimiser *pz_minimiser_new (PzSat *sat, const GArray *costs);
void pz_minimiser_free (PzMinimiser *minimiser);

/* Raises the lower bound until it is @enough or @conflicts are used up; they may be overdrawn a
 * little. Returns TRUE if the solver has just found a model that meets the bound. */
gboolean pz_minimiser_advance (PzMinimiser *minimiser, guint enough, gint64 *conflicts);

/* Every model makes at least so many of the costs true. */
guint pz_minimiser_lower_bound (const PzMinimiser *minimiser);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzMinimiser, pz_minimiser_free)
