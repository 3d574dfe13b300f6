/* Adding decoys to a working copy (see hide.h) that has a tray. */
#pragma once

#include "core/rng.h"
#include "kinds/mathmaster/generate/plan.h"

guint pz_math_count_decoys (const PzPuzzle *working);

/* Makes the boss rule needed, if there is one. A trap hides two numbers of an equation and adds two
 * decoys that would complete it too, were it not for the rule. FALSE, with nothing changed, if no
 * equation lends itself to that. */
gboolean pz_math_set_boss_traps (PzPuzzle *working, const PzMathHidingPlan *plan, PzRng *rng,
                                 const PzBudget *budget);

/* Adds up to @count decoys, and returns how many. With them, the plan's hardest technique still
 * proves the answer to be the only one. While the board is easier than planned, those that make it
 * harder come first. */
guint pz_math_add_planned_decoys (PzPuzzle *working, guint count, const PzMathHidingPlan *plan,
                                  PzRng *rng, const PzBudget *budget);
