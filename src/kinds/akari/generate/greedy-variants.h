/* Greedy players whom the model leaves out: those who take the first of equal cells, one who first
 * makes every move that any technique forces, and one who sees only what clues force. */
#pragma once

#include "kinds/akari/deduce/pencil-marks.h"

/* Whether each of them reaches @par, if @should_reach, or else misses it; the last two, mostly.
 * @pencil is settled, and is written in. @solution is any one. */
gboolean pz_akari_greedy_variants_agree (PzPencilMarks *pencil, const PzGrid *solution, guint par,
                                         gboolean should_reach);
