#pragma once

#include "kinds/akari/puzzle.h"

/* A new puzzle whose grid is the one that the stored solution solves, if that is a slip or two away
 * from @puzzle's; else NULL. The stored claims stay. */
PzPuzzle *pz_akari_restore_mistyped (const PzPuzzle *puzzle);
