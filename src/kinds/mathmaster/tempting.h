/* Faces that a player might take for the right ones. No search decides them, and generated boards
 * draw their decoys from them, so a change here changes what puzzle numbers mean. */
#pragma once

#include "kinds/mathmaster/puzzle.h"

typedef enum
{
  PZ_MATH_LURE_CROSSING,       /* it fits one equation and fails in the other */
  PZ_MATH_LURE_WRONG_OPERATOR, /* it would fit if an operator were misread */
  PZ_MATH_LURE_OFF_BY_ONE,
  PZ_MATH_LURE_REVERSED,
  PZ_MATH_LURE_OFF_BY_TEN,
  PZ_MATH_LURE_DOUBLE,
  PZ_MATH_LURE_OFF_BY_TWO,
  PZ_MATH_LURE_HALF,
  PZ_MATH_LURE_OTHER_OPERATOR, /* an operator that is easily taken for the hidden one */
  PZ_MATH_N_LURES,
} PzMathLure;

typedef struct
{
  PzToken face;
  PzCell cell; /* the blank in which it tempts */
  PzMathLure lure;
} PzMathTemptation;

/* A new array of PzMathTemptation for the blanks of @puzzle, which @answer fills. The first few
 * vary in both lure and cell. Each face comes once, is not among the answer's tiles, and is allowed
 * by the rules or is an operator that the board shows. The tray plays no part, and nothing is
 * proven safe: see pz_math_try_decoy(). @cancellable may be NULL. */
GArray *pz_math_temptations (const PzPuzzle *puzzle, const PzGrid *answer,
                             GCancellable *cancellable);

/* A new, translated reason: "Off by one from the 12 at row 1, column 3". */
char *pz_math_temptation_reason (const PzMathTemptation *temptation, const PzGrid *answer);
