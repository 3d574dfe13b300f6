/* The smallest fixes for an Akari puzzle's errors. See PzKind. */
#pragma once

#include "core/kind.h"
#include "core/puzzle.h"

GPtrArray *pz_akari_repair (const PzPuzzle *puzzle, const PzReport *report, const PzBudget *budget);
