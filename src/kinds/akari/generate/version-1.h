/* Generator 1. Released puzzle numbers depend on it and on all that it calls, so none of that may
 * change its results. */
#pragma once

#include "kinds/akari/generate/settings.h"

/* A new puzzle, without stored claims. It fails with PZ_ERROR_EXHAUSTED where @settings cannot be
 * met or @budget ends before par is proven. */
PzPuzzle *pz_akari_generate_version_1 (const PzAkariSettings *settings, guint32 seed,
                                       const PzBudget *budget, GError **error);
