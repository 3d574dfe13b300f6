/* Solving a MathMaster board as a person would. */
#pragma once

#include "core/kind.h"
#include "kinds/mathmaster/deduce/technique.h"

/* A new path, in which each blank is either filled by one step's move or listed as open. Only a
 * board with one answer is graded; its score is the grade's number and a fraction. */
PzPath *pz_math_deduce (const PzPuzzle *puzzle, const PzReport *report, const PzBudget *budget);

typedef struct
{
  PzMathTechnique hardest;
  guint what_ifs; /* rounds, where the grade is asked for */
  PzGrade grade;
  guint64 work; /* that it took to tell */
} PzMathDemands;

/* As pz_math_technique_needed(). With @graded, which takes longer, it also finds the grade that the
 * solve path gives. */
PzMathDemands pz_math_measure_demands (const PzPuzzle *puzzle, PzMathTechnique hardest,
                                       gboolean graded, const PzBudget *budget);

/* The hardest technique that it takes to fill every blank of @puzzle, whose stored solution is
 * true; PZ_MATH_BY_GUESS if those up to @hardest are not enough, or take long. Any other result
 * proves that the answer is the only one. It does not depend on the solver or on the budget's
 * effort. */
PzMathTechnique pz_math_technique_needed (const PzPuzzle *puzzle, PzMathTechnique hardest,
                                          const PzBudget *budget);
