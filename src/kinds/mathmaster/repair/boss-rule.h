#pragma once

#include "core/constraints.h"
#include "core/fix.h"

/* Adds to the empty @fixes ways to give an approved @puzzle, whose boss rule is not needed, an
 * answer that only the rule shuts out: by decoys, and by hiding a few cells. The smallest comes
 * first. */
void pz_math_mend_unused_rule (GPtrArray *fixes, const PzPuzzle *puzzle, const PzReport *report,
                               const PzConstraints *constraints, const PzBudget *budget);
