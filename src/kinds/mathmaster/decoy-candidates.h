/* Faces that a player might take for the right ones. No search decides them, and generated boards
 * draw their decoys from them, so a change here changes what puzzle numbers mean. */
#pragma once

#include "kinds/mathmaster/puzzle.h"

typedef enum
{
  PZ_MATH_MISTAKE_CROSSING,       /* it fits one equation and fails in the other */
  PZ_MATH_MISTAKE_WRONG_OPERATOR, /* it would fit if an operator were misread */
  PZ_MATH_MISTAKE_OFF_BY_ONE,
  PZ_MATH_MISTAKE_REVERSED,
  PZ_MATH_MISTAKE_OFF_BY_TEN,
  PZ_MATH_MISTAKE_DOUBLE,
  PZ_MATH_MISTAKE_OFF_BY_TWO,
  PZ_MATH_MISTAKE_HALF,
  PZ_MATH_MISTAKE_OTHER_OPERATOR, /* an operator that is easily taken for the hidden one */
  PZ_MATH_N_MISTAKES,
} PzMathMistake;

typedef struct
{
  PzToken face;
  PzCell cell; /* the blank in which it seems to fit */
  PzMathMistake mistake;
} PzMathDecoyCandidate;

/* A new array of PzMathDecoyCandidate for the blanks of @puzzle, which @answer fills. The first few
 * vary in both mistake and cell. Each face comes once, is not among the answer's tiles, and is
 * allowed by the rules, as is any operator that one is taken for. The tray plays no part, and
 * nothing is proven safe: see pz_math_try_decoy(). @cancellable may be NULL. */
GArray *pz_math_allowed_decoy_candidates (const PzPuzzle *puzzle, const PzGrid *answer,
                                          GCancellable *cancellable);

/* The same for generator 1, which also offers the operators that the board shows, and takes an
 * operator for any other. */
GArray *pz_math_decoy_candidates (const PzPuzzle *puzzle, const PzGrid *answer,
                                  GCancellable *cancellable);

/* A new, translated reason: "Off by one from the 12 at row 1, column 3". */
char *pz_math_decoy_candidate_reason (const PzMathDecoyCandidate *candidate, const PzGrid *answer);
