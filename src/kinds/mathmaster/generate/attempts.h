/* From a plan to a board: lay out, fill, hide and add decoys, a counted number of times. */
#pragma once

#include "core/rng.h"
#include "kinds/mathmaster/generate/plan.h"

/* A new working copy (see hide.h) with the plan's rules, in which all of @answer shows. */
PzPuzzle *pz_math_working_copy_for_plan (const PzMathPlan *plan, const PzGrid *answer);

/* Generator 1: a new puzzle as in @plan. If every attempt fails, it sets @fallback and has one
 * equation with one blank. */
PzPuzzle *pz_math_attempt_plan (const PzMathPlan *plan, PzRng *rng, const PzBudget *budget,
                                gboolean *fallback);
