#include "kinds/mathmaster/deduce/technique.h"

#include <glib/gi18n.h>

const PzTechnique pz_math_techniques[] = {
  [PZ_MATH_BY_LAST_BLANK] = { "last-blank", N_ ("Last blank"), PZ_GRADE_EASY },
  [PZ_MATH_BY_TRAY] = { "tray", N_ ("Tray"), PZ_GRADE_MEDIUM },
  [PZ_MATH_BY_BOSS_RULE] = { "boss-rule", N_ ("Boss rule"), PZ_GRADE_MEDIUM },
  [PZ_MATH_BY_LAST_PLACE] = { "last-place", N_ ("Last place"), PZ_GRADE_MEDIUM },
  [PZ_MATH_BY_CROSSING] = { "crossing", N_ ("Crossing"), PZ_GRADE_HARD },
  [PZ_MATH_BY_WHAT_IF] = { "what-if", N_ ("What if"), PZ_GRADE_HARD },
  [PZ_MATH_BY_GUESS] = { "guess", N_ ("Guess"), PZ_GRADE_EXPERT },
  [PZ_MATH_N_TECHNIQUES] = { 0 },
};
