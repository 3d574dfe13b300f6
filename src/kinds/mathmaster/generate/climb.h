/* Making a board harder by local changes. */
#pragma once

#include "core/rng.h"
#include "kinds/mathmaster/generate/plan.h"

/* Hides further cells of the working copy at @working (see hide.h), and shows others, until it is
 * as hard as @plan asks; it may put another copy in its place. The blanks of @fixed stay. Returns
 * whether that worked within a counted number of changes, and within @work, from which it takes
 * what it used. */
gboolean pz_math_climb (PzPuzzle **working, const PzGrid *fixed, const PzMathHidingPlan *plan,
                        PzRng *rng, gint64 *work, const PzBudget *budget);
