/* Proofs from a programme's multipliers. Any multipliers at all give a true bound (weak duality),
 * so these are rounded to integers and the bound is worked out exactly: a rounding error in the
 * ascent can weaken a bound, but never falsify it. */
#pragma once

#include "kinds/akari/par/programme.h"

/* Every solution has at least so many bulbs in the cells of @programme. */
guint pz_certify_lower_bound (const PzProgramme *programme);

/* Decides in @partial, for which @programme was made, what must hold if those cells are to have at
 * most @bulbs. Returns FALSE if they cannot. */
gboolean pz_certify_at_most (const PzProgramme *programme, int bulbs, PzPartial *partial);
