/* A board that is all but finished has so few solutions that visiting them is quicker than setting
 * up any search. */
#pragma once

#include "kinds/akari/solver/partial.h"

/* If @partial, which is not broken, has solutions but few, fills in what an empty @report says of
 * them and of the par. The second solution is one with the most bulbs. Otherwise it returns
 * FALSE. @partial is left as it was. */
gboolean pz_census_take (PzPartial *partial, PzReport *report);
