#pragma once

#include "kinds/akari/generate/version-1/clue-target.h"

typedef enum
{
  PZ_FIT_TOO_EASY,
  PZ_FIT_RIGHT,
  PZ_FIT_TOO_HARD,
  PZ_FIT_UNPROVEN, /* the budget ended before par was proven */
} PzFit;

/* Whether @grid, which has a solution, is a par board for @target. It is right only if the solve
 * path grades it so and its par matters; the other answers may rest on a few tries. */
PzFit pz_akari_judge_par (PzAkariClueContext *context, const PzGrid *grid,
                          const PzAkariClueTarget *target);
