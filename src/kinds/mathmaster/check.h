/* The check of one MathMaster board. Call it through pz_check(). */
#pragma once

#include "kinds/mathmaster/report.h"

void pz_math_check (const PzPuzzle *puzzle, const PzBudget *budget, PzReport *report);

/* The answer that the designer means, borrowed: the stored one if it is complete, true and
 * playable, else the only one. NULL if there is neither. @report is the puzzle's own. */
const PzGrid *pz_math_intended_answer (const PzPuzzle *puzzle, const PzReport *report);
