/* Dynamic programming over a path decomposition. It goes through the cells of a region, and keeps
 * the fewest bulbs so far for each state of the frontier. Its work grows threefold with each run
 * there, however weak the LP relaxation is, so it is strong on lattices and other patterns. */
#pragma once

#include "kinds/akari/par/work.h"

/* Spends a small part of @most_work on seeking an order of the cells. If one needs no more than
 * @most_work, and memory in proportion, this raises the lower bound to the fewest bulbs in @region
 * (or to 255, if that is less) and returns TRUE. It finds no solution. */
gboolean pz_dynamic_programming_try (const PzPropagator *propagator, const PzAkariRegion *region,
                                     gint64 most_work, PzBounds *bounds, PzAkariWork *work);
