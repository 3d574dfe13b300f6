/* Multisets of tiles: arrays of PzToken, in which a face may come more than once. */
#pragma once

#include "kinds/mathmaster/puzzle.h"

/* Each of these returns a new, sorted array. */

/* What @answer, which may be partial, puts in the blanks of @puzzle. */
GArray *pz_math_tiles_used (const PzPuzzle *puzzle, const PzGrid *answer);

/* What @answer leaves in the tray. @answer may be partial or NULL, and there may be no tray. */
GArray *pz_math_tiles_left (const PzPuzzle *puzzle, const PzGrid *answer);

/* What is left of @tiles when each of @taken that it holds is taken away. */
GArray *pz_math_tiles_without (const GArray *tiles, const GArray *taken);

/* One tile of each face. */
GArray *pz_math_tiles_distinct (const GArray *tiles);

/* The operators among @tiles, or the numbers. */
GArray *pz_math_tiles_of_sort (const GArray *tiles, gboolean operators);

/* What @answer uses and the player lacks: tiles beyond the tray, or faces that cannot be typed. */
GArray *pz_math_tiles_missing (const PzPuzzle *puzzle, const PzGrid *answer);

guint pz_math_tiles_count (const GArray *tiles, PzToken face);

/* A new, translated "3, 5 and ×", cut short if it is long. */
char *pz_math_tiles_text (const GArray *tiles);

/* An unshared copy of @puzzle with a sorted copy of @tiles for its tray, or with those taken
 * out of its tray. */
PzPuzzle *pz_math_with_tiles (const PzPuzzle *puzzle, const GArray *tiles);
PzPuzzle *pz_math_without_tiles (const PzPuzzle *puzzle, const GArray *tiles);

/* Whether @face is a number from min to max, or one of the rules' operators. */
gboolean pz_math_rules_allow (const PzMathRules *rules, PzToken face);

/* A new, sorted array with one of each such face. */
GArray *pz_math_allowed_faces (const PzMathRules *rules);
