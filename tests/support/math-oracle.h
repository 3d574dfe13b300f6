/* A slow and obvious judge of MathMaster boards, with arithmetic of its own, and boards for it. */
#pragma once

#include "kinds/mathmaster/puzzle.h"

/* Whether one equation, without a blank, is true under @rules. */
gboolean math_oracle_holds (const PzToken *tokens, guint length, const PzMathRules *rules);

/* A new array with every answer (PzGrid) of a well-formed puzzle, found by trying each tile, or
 * each face that may be typed, in each blank. */
GPtrArray *math_oracle_answers (const PzPuzzle *puzzle);

/* A new, sorted array of the faces that one of @answers uses more often than @intended does. */
GArray *math_oracle_unsafe_decoys (const GPtrArray *answers, const PzGrid *intended);

/* A small, well-formed board of one to four equations. Over the seeds come every operator, both
 * orders, each boss rule, operator blanks, decoys, and no tray. Most have their answer stored; some
 * have none stored, and some have lost a tile or had a number changed. */
PzPuzzle *math_random_puzzle (guint32 seed);
