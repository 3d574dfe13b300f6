#pragma once

#include "kinds/akari/repair/context.h"

/* A new grid that suits the puzzle's goal, or NULL if the allowance ends first. It clears clues
 * that clash, adds clues and, where they cannot tell two solutions apart, walls, and at last takes
 * back each change that is not needed. With @keep, a solution of the puzzle, the new clues follow
 * that. */
PzGrid *pz_akari_mend_many_cells (PzAkariRepairContext *context, const PzGrid *keep);
