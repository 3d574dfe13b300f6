/* Cuts: conditions that every solution meets, but fractions of bulbs need not.
 *
 * Where two row runs cross two column runs, both rows are lit or both columns are. So at least two
 * bulbs stand in those four runs, where fractions get by with four thirds. */
#pragma once

#include "kinds/akari/par/programme.h"
#include "kinds/akari/par/work.h"

/* Adds cuts that the estimate of @programme breaks. Narrow it before its next ascent. */
void pz_programme_add_cuts (PzProgramme *programme, const PzLayout *layout, PzWork *work);
