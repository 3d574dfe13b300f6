/* Turns what the judge knows into exhibits for the stage. Each pz_show function makes a new one. */
#pragma once

#include "core/fix.h"
#include "core/path.h"

/* The answer that should not be there, which follows the intended one among the finding's exhibits;
 * or else its cells and tiles marked on the design. */
PzExhibit *pz_show_finding (const PzFinding *finding);

/* The puzzle as the fix would leave it. */
PzExhibit *pz_show_fix (const PzFix *fix);

/* The position after step @index of @path, with that step's moves and reasons. One past the last
 * step is the end of the path, with what is still open shaded. */
PzExhibit *pz_show_step (const PzPuzzle *puzzle, const PzPath *path, guint index);

/* The trial of the what-if at @index, followed as far as @link of its chain. */
PzExhibit *pz_show_link (const PzPuzzle *puzzle, const PzPath *path, guint index, guint link);

/* Marks on an unshared @exhibit the cells that cannot be as they are drawn, such as a false
 * equation or clues that clash. @report may be NULL. */
void pz_mark_contradiction (PzExhibit *exhibit, const PzReport *report);
