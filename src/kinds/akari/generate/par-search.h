#pragma once

#include "kinds/akari/generate/candidate.h"

/* One try at a par board: plants it, and then adds and removes clues and lays bulbs anew until the
 * model players fare as its grade promises. Returns a new grid that meets the settings, or NULL;
 * then @unproven is set if the budget ended before a par was proven. */
PzGrid *pz_akari_search_par_board (PzAkariSearch *search, gboolean *unproven);
