/* What-ifs: trying a face, and following it to a contradiction. */
#pragma once

#include "kinds/mathmaster/deduce/round.h"

/* A trial that failed. */
typedef struct
{
  PzMove move;
  GArray *chain; /* PzMathDeduction: what follows from the move; owned */
  PzMathDeadEnd dead_end;
} PzMathTrial;

/* The trials that failed in one blank. */
typedef struct
{
  GArray *trials; /* PzMathTrial; owned, and never empty */
  PzMove rest;    /* the blank, and the one face that is left, else PZ_MATH_NO_CELL */
} PzMathWhatIf;

/* A new array of PzMathWhatIf, from trying each face of each blank of a position that is stuck.
 * Where the budget runs out, the blanks with the fewest faces have been tried. It stops at the
 * @most-th blank in which a trial fails. @answer, one of the board's, saves trying what cannot. */
GArray *pz_math_what_ifs_find (const PzMathPosition *position, const PzGrid *answer, guint most);

/* Strikes out what failed, and fills the blanks that have one face left. */
void pz_math_what_ifs_apply (const GArray *what_ifs, PzMathPosition *position);

/* Drops from the chains what the contradictions do not need, and sorts all, shortest first.
 * @position is the one in which they were found. */
void pz_math_what_ifs_tidy (GArray *what_ifs, const PzMathPosition *position);
