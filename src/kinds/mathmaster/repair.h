/* The smallest fixes that can be found for a MathMaster board's findings. */
#pragma once

#include "core/kind.h"
#include "core/puzzle.h"

GPtrArray *pz_math_repair (const PzPuzzle *puzzle, const PzReport *report,
                           const PzConstraints *constraints, const PzBudget *budget);
