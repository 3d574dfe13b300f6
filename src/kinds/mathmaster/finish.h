/* The assistants: the generator's stages, applied to a designer's own board. Each is a
 * PzFinishFunc, keeps to the puzzle's operators and range, and may search. What is placed stays; a
 * fresh start keeps only what is locked. */
#pragma once

#include "core/constraints.h"
#include "kinds/mathmaster/puzzle.h"

/* Fills in, for all to see, each blank that has no stored value, so that every equation is true. A
 * fresh start chooses every number anew. */
PzPuzzle *pz_math_finish_numbers (const PzPuzzle *puzzle, const PzConstraints *constraints,
                                  guint32 seed, const PzBudget *budget, GError **error);

/* Hides numbers of a full grid, so that its answer is the only one and can be deduced. */
PzPuzzle *pz_math_finish_blanks (const PzPuzzle *puzzle, const PzConstraints *constraints,
                                 guint32 seed, const PzBudget *budget, GError **error);

/* Adds a few likely decoys to a board with a tray and one answer, proven safe together. None
 * takes it further from the grade and the lesson. */
PzPuzzle *pz_math_finish_decoys (const PzPuzzle *puzzle, const PzConstraints *constraints,
                                 guint32 seed, const PzBudget *budget, GError **error);

/* Those of the three that the puzzle still needs, in turn. A boss rule is then made to matter. */
PzPuzzle *pz_math_finish (const PzPuzzle *puzzle, const PzConstraints *constraints, guint32 seed,
                          const PzBudget *budget, GError **error);
