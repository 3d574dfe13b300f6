/* Par: the fewest bulbs in any solution. */
#pragma once

#include "kinds/akari/solve/propagator.h"

/* Fills in what an empty @report says of the solutions of @grid and of its par, and adds no
 * findings. The budget's progress function hears of each step. */
void pz_akari_find_par (const PzGrid *grid, const PzBudget *budget, PzReport *report);

/* The same by search, which is how a board with more than a few solutions is done. */
void pz_akari_search_par (const PzPropagator *propagator, const PzBudget *budget, PzReport *report);

/* The par of @grid, or 0 if it has no solution or the budget ends before the proof. */
guint pz_akari_proven_par (const PzGrid *grid, const PzBudget *budget);

/* Makes @solution the one that @report shows, if it has fewer bulbs. */
void pz_akari_offer_solution (PzReport *report, const PzGrid *solution);

/* Whether it could be shown, with little work, that no solution has more bulbs than @solution. */
gboolean pz_akari_has_most_bulbs (const PzGrid *grid, const PzGrid *solution,
                                  const PzBudget *budget);
