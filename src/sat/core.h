/* Cores: assumptions that cannot hold together. */
#pragma once

#include "sat/sat.h"

/* Solves with @assumptions (PzLiteral). If they are refuted, keeps only those that were needed. */
PzSatAnswer pz_sat_find_core (PzSat *sat, GArray *assumptions, gint64 *conflicts);

/* Drops from @core each literal that it can do without, trying the last ones first. Each try takes
 * @overhead more from @conflicts. If they last, the core is minimal. */
void pz_sat_shrink_core (PzSat *sat, GArray *core, guint overhead, gint64 *conflicts);
