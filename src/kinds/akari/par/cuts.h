/* Cuts: conditions that every solution meets, but fractions of bulbs need not.
 *
 * Where some row runs each cross as many column runs, all the rows are lit or all the columns are.
 * So the runs of a 2×2 block hold at least two bulbs, where fractions get by with four thirds, and
 * those of a 3×3 block three. */
#pragma once

#include "kinds/akari/par/relaxation.h"
#include "kinds/akari/par/work.h"

/* Adds cuts that the estimate of @relaxation breaks. Narrow it before its next PDHG run. */
void pz_relaxation_add_cuts (PzRelaxation *relaxation, const PzLayout *layout, PzAkariWork *work);
