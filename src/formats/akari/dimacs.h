/* The claim of one Akari board as a formula for any SAT solver: unsatisfiable if the claim holds.
 */
#pragma once

#include "core/pack.h"

/* Fails unless @pack is one Akari board. A par that is not stored is proven first. */
GBytes *pz_dimacs_write (const PzPack *pack, GError **error);
