/* The fixes that a puzzle is offered. */
#pragma once

#include "core/constraints.h"
#include "core/fix.h"

/* A new array of the PzFix for @puzzle, whose check gave @report: for its errors or, once it is
 * approved, for its warnings. All keep to the clues, the symmetry and the locks of @constraints.
 * The best comes first: of two alternatives, the one nearer to the grade and the lesson that are
 * chosen, and then the one that keeps the grade. */
GPtrArray *pz_fixes_find (const PzPuzzle *puzzle, const PzReport *report,
                          const PzConstraints *constraints, const PzBudget *budget);
