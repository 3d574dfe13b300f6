#pragma once

#include "core/rng.h"
#include "kinds/akari/generate/settings.h"

/* A new grid of walls without clues, in which all white cells hang together and no four walls form
 * a block. NULL if this try ran out of such places before it had enough walls. The PzCell in
 * @first, which may be NULL, are tried before any random one. */
PzGrid *pz_akari_lay_walls (const PzAkariSettings *settings, const GArray *first, PzRng *rng);
