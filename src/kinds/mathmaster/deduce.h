#pragma once

#include "core/kind.h"

extern const PzTechnique pz_math_techniques[];
PzPath *pz_math_deduce (const PzPuzzle *puzzle, const PzReport *report, const PzBudget *budget);
