/* Drawing a MathMaster board. The tray follows the hidden cells by itself. Whatever returns a
 * puzzle returns a new reference. */
#pragma once

#include "core/edit.h"
#include "kinds/mathmaster/puzzle.h"

/* Writes @token in @cell. A hidden cell stays hidden and takes the face as its value, and a blank
 * hides the face that it is written over. */
PzPuzzle *pz_math_write (const PzPuzzle *puzzle, PzCell cell, PzToken token);

/* Hides every face in @region; or reveals every blank whose value is known. */
PzPuzzle *pz_math_hide (const PzPuzzle *puzzle, PzRegion region);
PzPuzzle *pz_math_reveal (const PzPuzzle *puzzle, PzRegion region);

/* Stores @answer as the intended one, and leaves the tray as it is. */
PzPuzzle *pz_math_intend (const PzPuzzle *puzzle, const PzGrid *answer);

/* Adding changes nothing where the tray is full or absent. Removing takes only a tile that the
 * stored answer does not use. */
PzPuzzle *pz_math_add_decoy (const PzPuzzle *puzzle, PzToken face);
PzPuzzle *pz_math_remove_decoy (const PzPuzzle *puzzle, PzToken face);

/* A new tray holds the values of the hidden cells. */
PzPuzzle *pz_math_with_tray (const PzPuzzle *puzzle, gboolean tray);
PzPuzzle *pz_math_with_rules (const PzPuzzle *puzzle, const PzMathRules *rules);
PzPuzzle *pz_math_with_other_order (const PzPuzzle *puzzle);
