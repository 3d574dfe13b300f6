#pragma once

#include "core/kind.h"

extern const PzTechnique pz_akari_techniques[];
PzPath *pz_akari_deduce (const PzPuzzle *puzzle, const PzReport *report, const PzBudget *budget);
