/* The words for each step of a solve path. Every function returns a new, translated sentence, and
 * every cell is one of @grid. */
#pragma once

#include "kinds/akari/deduce/deduction.h"

/* For a step whose first move is @move. */
char *pz_akari_say_step (const PzGrid *grid, PzAkariTechnique technique, const PzDeduction *move);

/* For a guess that is made because the budget for finding reasons is spent. */
char *pz_akari_say_giving_up (const PzGrid *grid, PzCell cell);

/* For a link of pz_akari_trace_chain(). */
char *pz_akari_say_link (const PzGrid *grid, const PzDeduction *link);
