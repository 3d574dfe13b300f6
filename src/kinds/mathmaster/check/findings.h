/* The parts of the check. Each adds its findings to the report. */
#pragma once

#include "kinds/mathmaster/solve.h"

typedef struct
{
  const PzPuzzle *puzzle;
  const PzMathShape *shape;
  const PzBudget *budget;
  PzReport *report;
  const PzGrid *intended; /* NULL while there is none */
} PzMathCheck;

/* malformed-equation */
void pz_math_report_flaws (const PzMathCheck *check);

/* wrong-solution or missing-tile, for a complete stored solution that the verifier refused */
void pz_math_report_stored_solution (const PzMathCheck *check);

/* no-solution */
void pz_math_report_clash (const PzMathCheck *check);

/* multiple-solutions, for the report's two answers */
void pz_math_report_two_answers (const PzMathCheck *check);

/* With a tray and an intended answer that is not proven the only one: whether the layout or the
 * decoys are at fault. It settles the count too, if its questions do. */
void pz_math_report_second_answers (const PzMathCheck *check, PzMathSolver *solver,
                                    PzMathAllowance *allowance);

/* inexact-division and negative-step */
void pz_math_report_detours (const PzMathCheck *check);

/* out-of-range, order-sensitive, rule-unused and empty-margins */
void pz_math_report_warnings (const PzMathCheck *check);
