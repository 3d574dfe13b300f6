#pragma once

#include "kinds/akari/deduce/deduction.h"
#include "kinds/akari/deduce/notebook.h"

/* For each two clues whose free sides are the same cell or lie in one corridor, appends to @found
 * what holds in every way of satisfying both: a side that always or never has a bulb, and the rest
 * of a corridor that always gets its bulb from a side. */
void pz_akari_find_shared_clues (PzNotebook *notebook, GArray *found);
