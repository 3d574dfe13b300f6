/* Clauses about how many literals are true. */
#pragma once

#include "sat/sat.h"

/* Lets at most one of @literals be true, and returns a literal that says whether one is. */
PzLiteral pz_sat_add_at_most_one (PzSat *sat, const PzLiteral *literals, guint count);

/* If @condition holds, exactly @wanted of @literals do. It adds a clause for each subset that could
 * break the rule, so it is for a handful of literals. */
void pz_sat_add_exactly (PzSat *sat, PzLiteral condition, const PzLiteral *literals, guint count,
                         guint wanted);

/* A new array of PzLiteral that counts the true ones of @literals, up to @most + 1: a totalizer.
 * Literals that bear on each other should be neighbours. */
GArray *pz_sat_add_counter (PzSat *sat, const PzLiteral *literals, guint count, guint most);

/* A literal that, when true, keeps the count to @limit, which is at most the counter's @most. */
PzLiteral pz_counter_at_most (const GArray *counter, guint limit);
