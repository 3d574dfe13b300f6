/* Questions about the solutions of an Akari grid. Yes-or-no answers are the same everywhere; which
 * of several solutions or clashes comes back may depend on CaDiCaL's version. */
#pragma once

#include "kinds/akari/solve/propagator.h"

/* Counts the solutions of @grid up to two, and puts those found, as new grids, in @first and
 * @second, which must hold NULL. With PZ_SOLUTIONS_UNKNOWN there may still be a first. */
PzSolutions pz_akari_count (const PzGrid *grid, const PzBudget *budget, PzGrid **first,
                            PzGrid **second);

/* The same for the solutions that agree with @propagator. */
PzSolutions pz_akari_count_from (const PzPropagator *propagator, const PzBudget *budget,
                                 PzGrid **first, PzGrid **second);

/* A new array of PzCell, in reading order: clues and white cells of an unsolvable @grid that cannot
 * all be met and lit. If the budget lasts, none can be left out. Empty if no clash was found. */
GArray *pz_akari_find_clash (const PzGrid *grid, const PzBudget *budget);

/* A new solution that differs from @solution in just one of the separate spots in which @other,
 * which is another solution, does. */
PzGrid *pz_akari_simplest_variant (const PzGrid *grid, const PzGrid *solution, const PzGrid *other);

/* A new solution of @grid that has no more bulbs than @solution and, as far as the budget shows,
 * keeps the most bulbs of @position. */
PzGrid *pz_akari_nearest_solution (const PzGrid *grid, const PzGrid *solution,
                                   const PzGrid *position, const PzBudget *budget);
