#pragma once

#include "core/puzzle.h"

/* A new name for just this puzzle, with its tray and rules. Results are filed under it, so it must
 * stay the same in every version. */
char *pz_content_name (const PzPuzzle *puzzle);
