/* What each blank can really be, and which blanks would settle the board. Both search. */
#pragma once

#include "core/report.h"
#include "kinds/mathmaster/puzzle.h"

/* It owns @faces. */
typedef struct
{
  PzCell cell;
  GArray *faces; /* PzToken, sorted: those that some answer puts here; NULL if the budget ended */
} PzMathCandidates;

/* A new array of PzMathCandidates, one for each blank in reading order; empty unless @report, which
 * is the puzzle's own, has an answer. */
GArray *pz_math_find_candidates (const PzPuzzle *puzzle, const PzReport *report,
                                 const PzBudget *budget);

/* A new array of PzCell: on a board with several answers, the blanks of which it is proven that
 * revealing that one leaves only the intended answer. */
GArray *pz_math_find_deciding_blanks (const PzPuzzle *puzzle, const PzReport *report,
                                      const PzBudget *budget);
