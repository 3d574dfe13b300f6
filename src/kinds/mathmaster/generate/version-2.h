/* Generator 2, which keeps to given operators, numbers and size, and has no fallback. */
#pragma once

#include "core/rng.h"
#include "kinds/mathmaster/generate/settings.h"

/* A new puzzle with its stored solution. It fails with PZ_ERROR_INVALID where a counted number of
 * attempts does not meet @settings. */
PzPuzzle *pz_math_generate_version_2 (const PzMathSettings *settings, PzRng *rng,
                                      const PzBudget *budget, GError **error);
