/* Whether a boss rule carries its puzzle. */
#pragma once

#include "kinds/mathmaster/puzzle.h"

typedef enum
{
  PZ_MATH_BOSS_UNKNOWN, /* there is no rule or no answer, or the search gave up */
  PZ_MATH_BOSS_IDLE,    /* without the rule, the answers are the same */
  PZ_MATH_BOSS_CARRIES,
} PzMathBossRole;

/* Searches for an answer that only the rule shuts out. @report is the puzzle's own. If the rule
 * carries the puzzle, the caller gets that answer in @shut_out, unless that is NULL. */
PzMathBossRole pz_math_boss_role (const PzPuzzle *puzzle, const PzReport *report,
                                  const PzBudget *budget, PzOverlay **shut_out);

/* An unshared copy of @puzzle without its boss rule. */
PzPuzzle *pz_math_without_boss_rule (const PzPuzzle *puzzle);
