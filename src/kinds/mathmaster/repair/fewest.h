/* Finding the fewest things to change, so that no other answer is left. */
#pragma once

#include "kinds/mathmaster/solve.h"

/* Looks for another answer that survives changing @chosen, an array of guint. If it finds one, it
 * appends to @remedies each thing whose change would stop that other answer; if it is undecided,
 * those worth trying.
 */
typedef PzMathOutcome (*PzMathSecondAnswerFunc) (const GArray *chosen, GArray *remedies,
                                                 gpointer data);

/* A new array of up to @most sets (GArray of guint, sorted), each of which leaves no other answer;
 * empty if the allowance runs out. The first is the smallest there is, where that takes little
 * work. Others follow only if one change is enough. */
GPtrArray *pz_math_fewest_changes (PzMathSecondAnswerFunc find_other_answer, gpointer data,
                                   guint most, PzMathAllowance *allowance);
