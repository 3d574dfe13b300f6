/* Finish my drawing: the generator's stages, applied to a designer's own board. Each returns a new
 * puzzle that follows from @puzzle and @seed, or NULL with an error that says what stands in the
 * way. Each may search. */
#pragma once

#include "kinds/mathmaster/puzzle.h"

/* Fills in, for all to see, each blank that has no stored value, so that every equation is true.
 * The shapes, what is typed, and the hidden cells that have a value stay as they are. */
PzPuzzle *pz_math_finish_numbers (const PzPuzzle *puzzle, guint32 seed, const PzBudget *budget,
                                  GError **error);

/* Chooses afresh which numbers of a full grid to hide, so that its answer is the only one and can
 * be deduced. The decoys stay. */
PzPuzzle *pz_math_finish_blanks (const PzPuzzle *puzzle, guint32 seed, const PzBudget *budget,
                                 GError **error);

/* Adds a few tempting decoys to a board with a tray and one answer, proven safe together. */
PzPuzzle *pz_math_finish_decoys (const PzPuzzle *puzzle, guint32 seed, const PzBudget *budget,
                                 GError **error);
