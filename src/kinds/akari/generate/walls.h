#pragma once

#include "core/rng.h"
#include "kinds/akari/generate/settings.h"

/* A new grid of walls without clues, in which all white cells hang together and no four walls form
 * a block. NULL if this try ran out of such places before it had enough walls. */
PzGrid *pz_akari_lay_walls (const PzAkariSettings *settings, PzRng *rng);
