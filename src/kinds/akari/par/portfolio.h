/* Narrows the bounds on the par. No one method suits every board, so they take turns, on slices of
 * counted work that double, and share their bounds. */
#pragma once

#include "kinds/akari/solve/propagator.h"

typedef struct PzPortfolio PzPortfolio;

/* It starts from @solution. @propagator and @budget must outlive it. */
PzPortfolio *pz_portfolio_new (const PzPropagator *propagator, const PzGrid *solution,
                               const PzBudget *budget);
void pz_portfolio_free (PzPortfolio *portfolio);

/* Gives each method its turn. Returns FALSE once the bounds meet or the budget has ended. */
gboolean pz_portfolio_advance (PzPortfolio *portfolio);

guint pz_portfolio_lower_bound (const PzPortfolio *portfolio);

/* A new copy of the solution with the fewest bulbs so far. */
PzGrid *pz_portfolio_read (const PzPortfolio *portfolio);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzPortfolio, pz_portfolio_free)
