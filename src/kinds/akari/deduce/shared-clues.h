#pragma once

#include "kinds/akari/deduce/deduction.h"
#include "kinds/akari/deduce/pencil-marks.h"

/* For each two clues whose free sides are the same cell or lie in one run, appends to @found
 * what holds in every way of satisfying both: a side that always or never has a bulb, and the rest
 * of a run that always gets its bulb from a side. */
void pz_akari_find_shared_clues (PzPencilMarks *pencil, GArray *found);
