#pragma once

#include "kinds/mathmaster/puzzle.h"

/* Which answers are wanted; all zeros asks for any. */
typedef struct
{
  const PzGrid *intended; /* not this one, but those that are most like it first */
  const PzGrid *like;     /* without an intended one, those most like this grid first */
  const PzPuzzle *unless; /* none that solves this puzzle too */
  PzToken face;           /* only those that use this face at least @copies times */
  guint copies;
  PzCell cell; /* only those with @filling in this blank, unless that is PZ_MATH_NO_CELL */
  PzToken filling;
} PzMathQuestion;
