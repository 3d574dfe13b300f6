#include "kinds/akari/deduce/deduction.h"

#include <glib/gi18n.h>

const PzTechnique pz_akari_techniques[] = {
  [PZ_AKARI_BY_CLUE] = { "clue", N_ ("Clue"), PZ_GRADE_EASY },
  [PZ_AKARI_BY_ONLY_SOURCE] = { "only-source", N_ ("Only source"), PZ_GRADE_EASY },
  [PZ_AKARI_BY_DIAGONAL] = { "diagonal", N_ ("Diagonal"), PZ_GRADE_MEDIUM },
  [PZ_AKARI_BY_SHARED_CLUES] = { "shared-clues", N_ ("Shared clues"), PZ_GRADE_MEDIUM },
  [PZ_AKARI_BY_WHAT_IF] = { "what-if", N_ ("What if"), PZ_GRADE_HARD },
  [PZ_AKARI_BY_GUESS] = { "guess", N_ ("Guess"), PZ_GRADE_EXPERT },
  [PZ_AKARI_N_TECHNIQUES] = { 0 },
};
