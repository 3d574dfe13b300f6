/* Mends a warning by trying a kind's small changes, a few in a row at most. */
#pragma once

#include "core/constraints.h"
#include "core/fix.h"

/* Adds to @fixes ways to be rid of the warning @code of an approved @puzzle that bring no other. A
 * lesson's warnings are about the lesson in @constraints. */
void pz_small_fixes_add (GPtrArray *fixes, const PzFindingCode *code, const PzPuzzle *puzzle,
                         const PzReport *report, const PzConstraints *constraints,
                         const PzBudget *budget);
