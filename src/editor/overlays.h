/* Turns what the live check knows into overlays for the overlay model. Each function makes
 * a new one. */
#pragma once

#include "core/fix.h"
#include "core/path.h"

/* The answer that should not be there, which follows the intended one among the finding's overlays;
 * or else its cells and tiles marked on the design. */
PzOverlay *pz_overlay_for_finding (const PzFinding *finding);

/* The puzzle as the fix would leave it. */
PzOverlay *pz_overlay_for_fix (const PzFix *fix);

/* The position after step @index of @path, with that step's moves and reasons. One past the last
 * step is the end of the path, with what is still open shaded. */
PzOverlay *pz_overlay_for_step (const PzPuzzle *puzzle, const PzPath *path, guint index);

/* The trial of the what-if at @index, followed as far as @link of its chain. */
PzOverlay *pz_overlay_for_link (const PzPuzzle *puzzle, const PzPath *path, guint index,
                                guint link);

/* The cells that cannot be as they are drawn, such as a false equation or clues that clash; NULL if
 * there are none. @report may be NULL. */
PzOverlay *pz_overlay_for_contradiction (const PzReport *report);
