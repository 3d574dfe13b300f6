#pragma once

#include "kinds/akari/generate/candidate.h"

/* One try at a board with one solution: plants it, thins its clues, and climbs towards the grade or
 * the lesson. Returns a new grid that meets the settings, or NULL. */
PzGrid *pz_akari_search_unique (PzAkariSearch *search);

/* The hardest technique that such a board may need. */
PzAkariTechnique pz_akari_hardest_allowed (const PzAkariSettings *settings);
