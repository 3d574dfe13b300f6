/* Mends a warning by trying a kind's small changes, a few in a row at most. */
#pragma once

#include "core/fix.h"

/* Adds ways to be rid of the warning @code of an approved puzzle that bring no other. A lesson's
 * warnings are about the lesson in the constraints. */
void pz_small_fixes_add (const PzRepair *repair, const PzFindingCode *code);
