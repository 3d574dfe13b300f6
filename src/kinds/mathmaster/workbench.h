/* The decoy workbench: which tiles a designer may add, and which not. Both functions search. */
#pragma once

#include "kinds/mathmaster/puzzle.h"

/* It owns its overlay, whose caption says why the tile seems to fit, or what it opens. */
typedef struct
{
  PzToken face;
  PzOverlay *overlay;
} PzMathDecoy;

/* Each returns a new array that owns its PzMathDecoy; empty without a tray and an intended answer.
 * @report is the puzzle's own. */

/* Up to @most decoy candidates that the tray lacks. Each is proven safe together with the decoys
 * already there, but not with the other suggestions: ask again after adding one. */
GPtrArray *pz_math_suggest_decoys (const PzPuzzle *puzzle, const PzReport *report, guint most,
                                   const PzBudget *budget);

/* The operators, and the numbers from min to max, of which one more tile would open a second
 * answer. @complete, unless NULL, tells whether all the others are proven safe. */
GPtrArray *pz_math_list_unsafe_faces (const PzPuzzle *puzzle, const PzReport *report,
                                      const PzBudget *budget, gboolean *complete);
