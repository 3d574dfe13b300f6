/* Choosing what to hide. Each function changes a working copy: a puzzle that is not shared, whose
 * grid is its own, and whose stored solution is true and complete. */
#pragma once

#include "core/rng.h"
#include "kinds/mathmaster/generate/plan.h"
#include "kinds/mathmaster/shape.h"

/* A new working copy with the rules and decoys of @puzzle, in which all of @answer shows. */
PzPuzzle *pz_math_working_copy_new (const PzPuzzle *puzzle, const PzGrid *answer);

/* The first makes @cell a blank, and puts its tile last in the tray, if there is one. The second
 * takes that back. */
void pz_math_hide_cell (PzPuzzle *working, PzCell cell);
void pz_math_show_cell (PzPuzzle *working, PzCell cell);

/* A new shape of @answer, whose blanks are all the cells that could be hidden. */
PzMathShape *pz_math_shape_of_all_faces (const PzGrid *answer);

/* These two take such a @shape. The first tells whether the equations of the blank at @site have
 * few enough blanks, and do not depend on the order of operations. */
gboolean pz_math_suits_its_equations (const PzPuzzle *working, const PzMathShape *shape,
                                      const PzMathBlank *site);
gboolean pz_math_has_blanks_throughout (const PzPuzzle *working, const PzMathShape *shape);

/* Hides further cells, as long as the plan's hardest technique still proves the answer to be the
 * only one. TRUE if that makes as many blanks as planned, with one in every equation. */
gboolean pz_math_choose_blanks (PzPuzzle *working, const PzMathHidingPlan *plan, PzRng *rng,
                                const PzBudget *budget);
