/* One forced move, with what forces it. */
#pragma once

#include "core/path.h"

/* The rows of pz_akari_techniques, simplest first. */
typedef enum
{
  PZ_AKARI_BY_CLUE,
  PZ_AKARI_BY_ONLY_SOURCE,
  PZ_AKARI_BY_DIAGONAL,
  PZ_AKARI_BY_SHARED_CLUES,
  PZ_AKARI_BY_WHAT_IF,
  PZ_AKARI_BY_GUESS,
  PZ_AKARI_N_TECHNIQUES,
} PzAkariTechnique;

extern const PzTechnique pz_akari_techniques[];

typedef struct
{
  PzCell cell;
  PzToken token;  /* PZ_AKARI_BULB or PZ_AKARI_NO_BULB */
  PzCell cause;   /* the clue or the dark cell that needs it so; PZ_CELL_NONE in a guess */
  PzCell partner; /* the second of two shared clues, else PZ_CELL_NONE */
} PzDeduction;

static inline GArray *
pz_deductions_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (PzDeduction));
}

static inline void
pz_deductions_add (GArray *deductions, PzCell cell, PzToken token, PzCell cause)
{
  const PzDeduction deduction = { cell, token, cause, PZ_CELL_NONE };

  g_array_append_val (deductions, deduction);
}
