/* Generator 2, which improves a board by local changes. */
#pragma once

#include "core/rng.h"
#include "kinds/akari/generate/settings.h"

/* A new puzzle, without stored claims. It fails with PZ_ERROR_INVALID where a counted amount of
 * work does not meet @settings, and with PZ_ERROR_EXHAUSTED where @budget ends before par is
 * proven. */
PzPuzzle *pz_akari_generate_version_2 (const PzAkariSettings *settings, PzRng rng,
                                       const PzBudget *budget, GError **error);
