/* What a mode and a level ask of a board. Puzzle numbers depend on every figure in this folder. */
#pragma once

#include "kinds/mathmaster/deduce.h"
#include "kinds/mathmaster/generate/settings.h"

/* These hardly ever come to a prime. */
#define PZ_MATH_COMPOSITE_OPERATORS                                             \
  (PZ_MATH_OPERATOR_BIT (PZ_MATH_MULTIPLY) | PZ_MATH_OPERATOR_BIT (PZ_MATH_LCM) \
   | PZ_MATH_OPERATOR_BIT (PZ_MATH_CHOOSE) | PZ_MATH_OPERATOR_BIT (PZ_MATH_PERM))

/* Numbers stand on a lattice: in every other cell of every other row. */
typedef struct
{
  guint side;     /* of the lattice, in numbers */
  gboolean dense; /* whether the equations must reach its edges and take most of it */
  guint equations;
  guint loops;         /* at least */
  gboolean tail;       /* whether an equation must hang on by one operand, to hold a boss's trap */
  guint most_numbers;  /* in one equation */
  guint long_percent;  /* the chance that an equation has more than three */
  guint most_lines[2]; /* the rows and the columns of numbers; 0 for no limit */
} PzMathLayoutPlan;

typedef struct
{
  guint blanks;
  guint operator_blanks; /* how many of those */
  guint decoys;
  PzMathTechnique at_least; /* the hardest technique on the solve path lies between these */
  PzMathTechnique at_most;
  const PzConstraints *constraints; /* whose locked cells are not hidden; may be NULL */

  /* Since version 2. */
  PzGrade grade;               /* PZ_GRADE_NONE for any */
  gboolean is_loose;           /* whether any count of blanks will do */
  gboolean may_hide_operators; /* to make the board harder */
  gboolean obeys_operators;    /* whether no decoy rests on an operator that the rules lack */
} PzMathHidingPlan;

typedef struct
{
  PzMathRules rules;
  gboolean has_tray;
  guint largest;                  /* of the numbers in the answer */
  PzMathOperators idle_operators; /* allowed by the rules, but kept out of the answer */
  PzMathLayoutPlan layout;
  PzMathHidingPlan hiding;
} PzMathPlan;

PzMathPlan pz_math_plan (const PzMathSettings *settings);
