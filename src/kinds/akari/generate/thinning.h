#pragma once

#include "kinds/akari/generate/closure.h"

/* Takes off @grid, in their order, those of @clues that the techniques up to @hardest can do
 * without, while leaving at most @most_open cells open. @clues is left with those that a harder
 * technique might do without. @pencil has the walls of @grid, and is written in. */
void pz_akari_thin_clues (PzPencilMarks *pencil, PzGrid *grid, const PzGrid *solution,
                          GArray *clues, PzAkariTechnique hardest, guint most_open);
