/* What follows from there being only so many tiles. Each returns FALSE on a contradiction. */
#pragma once

#include "kinds/mathmaster/solve/state.h"

/* Drops the faces whose tiles are used up, and places a face where no blank could do without it.
 * @takers is scratch space: a zero for each token, and left so. */
gboolean pz_math_count_tiles (PzMathState *state, guint16 *takers);

/* How many more blanks must take @face, for it to be used @copies times. */
guint pz_math_copies_missing (const PzMathState *state, PzToken face, guint copies);

/* Places @face where that is the only way left to use it @copies times. */
gboolean pz_math_demand_copies (PzMathState *state, PzToken face, guint copies);
