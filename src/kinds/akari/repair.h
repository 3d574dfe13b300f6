/* The smallest fixes for an Akari puzzle's findings. See PzKind. */
#pragma once

#include "core/kind.h"
#include "core/puzzle.h"

GPtrArray *pz_akari_repair (const PzPuzzle *puzzle, const PzReport *report,
                            const PzConstraints *constraints, const PzBudget *budget);
