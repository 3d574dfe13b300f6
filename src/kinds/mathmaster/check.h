#pragma once

#include "core/kind.h"

void pz_math_check (const PzPuzzle *puzzle, const PzBudget *budget, PzReport *report);
