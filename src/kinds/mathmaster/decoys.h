/* Decoys are the tiles that the intended answer leaves in the tray. One is unsafe if some answer
 * uses more copies of its face than the intended answer does. */
#pragma once

#include "kinds/mathmaster/solve.h"

/* A new, sorted array of the faces that @answer uses more often than @intended does. */
GArray *pz_math_decoys_in (const PzPuzzle *puzzle, const PzGrid *intended, const PzGrid *answer);

/* The question whose answers show @face to be unsafe. */
PzMathQuestion pz_math_decoy_question (const PzPuzzle *puzzle, const PzGrid *intended,
                                       PzToken face);

/* Asks it of @puzzle with one more tile of @face, beside the decoys already there. So
 * PZ_MATH_REFUTED proves the tile safe. The caller gets what it opens in @opened, unless NULL. */
PzMathOutcome pz_math_try_decoy (const PzPuzzle *puzzle, const PzMathShape *shape,
                                 const PzGrid *intended, PzToken face, PzMathAllowance *allowance,
                                 PzGrid **opened);

/* A new overlay of @answer, captioned with the decoys that open it. */
PzOverlay *pz_math_show_opened (const PzPuzzle *puzzle, const PzGrid *intended,
                                const PzGrid *answer);
