/* The ways in which a person finds a tile. */
#pragma once

#include "core/path.h"

/* The rows of pz_math_techniques, simplest first. */
typedef enum
{
  PZ_MATH_BY_LAST_BLANK,
  PZ_MATH_BY_TRAY,
  PZ_MATH_BY_BOSS_RULE,
  PZ_MATH_BY_LAST_PLACE,
  PZ_MATH_BY_CROSSING,
  PZ_MATH_BY_WHAT_IF,
  PZ_MATH_BY_GUESS,
  PZ_MATH_N_TECHNIQUES,
} PzMathTechnique;

extern const PzTechnique pz_math_techniques[];
