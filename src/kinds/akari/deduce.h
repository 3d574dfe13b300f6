/* Akari's solve path, grade and score. docs/akari.md gives the method. */
#pragma once

#include "core/kind.h"
#include "kinds/akari/deduce/deduction.h"

/* See PzKind. Each bulb is placed by one step, and the cells that it lights are no moves. Grade and
 * score are the same for every symmetric image of @puzzle. */
PzPath *pz_akari_deduce (const PzPuzzle *puzzle, const PzReport *report, const PzBudget *budget);
PzPath *pz_akari_outline (const PzPuzzle *puzzle, const PzReport *report, const PzBudget *budget);
