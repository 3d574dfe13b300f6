/* One round of the techniques that need no trial. */
#pragma once

#include "kinds/mathmaster/deduce/position.h"
#include "kinds/mathmaster/deduce/technique.h"

/* A move, and why it is forced. */
typedef struct
{
  PzMove move;
  PzMathTechnique technique;
  guint round;
  guint equation;    /* the one that forces it alone, or PZ_MATH_NO_EQUATION */
  gboolean narrowed; /* whether it rests on ways that a what-if struck out */
} PzMathDeduction;

/* An equation that cannot be completed, or else a blank where two cross that takes no face. */
typedef struct
{
  guint equation;
  PzCell cell;
} PzMathDeadEnd;

typedef enum
{
  PZ_MATH_ROUND_PROGRESS,
  PZ_MATH_ROUND_STUCK, /* or finished; all ways are up to date, unless the budget is spent */
  PZ_MATH_ROUND_DEAD_END,
} PzMathRoundResult;

/* Makes all the moves of the first technique, up to @hardest, that has any, and appends them to
 * @deductions. Once the budget is spent, only last blanks are found. */
PzMathRoundResult pz_math_play_round (PzMathPosition *position, PzMathTechnique hardest,
                                      guint number, GArray *deductions, PzMathDeadEnd *dead_end);

static inline GArray *
pz_math_deductions_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (PzMathDeduction));
}

static inline const PzMathDeduction *
pz_math_deduction (const GArray *deductions, guint index)
{
  return &g_array_index (deductions, PzMathDeduction, index);
}
