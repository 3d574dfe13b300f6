/* The verifier. It follows the light from cell to cell, and shares no code with any search. */
#pragma once

#include "kinds/akari/puzzle.h"

typedef enum
{
  PZ_AKARI_FAULT_NONE,
  PZ_AKARI_FAULT_REDRAWN,  /* the answer has another wall or clue than the grid */
  PZ_AKARI_FAULT_LIT_BULB, /* a bulb is lit by another */
  PZ_AKARI_FAULT_CLUE,     /* a clue has too few bulbs or too many */
  PZ_AKARI_FAULT_DARK,     /* a white cell is not lit */
} PzAkariFault;

/* The rule that @answer, which is as large as @grid, breaks at @cell. */
PzAkariFault pz_akari_fault_at (const PzGrid *grid, const PzGrid *answer, PzCell cell);

gboolean pz_akari_verify (const PzPuzzle *puzzle, const PzGrid *answer);
