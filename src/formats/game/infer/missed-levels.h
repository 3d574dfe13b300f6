/* Where each level has a name of its own, one that is ragged or tiny makes no site. To leave it out
 * would pass the file without a word about it. */
#pragma once

#include "formats/game/tree.h"

/* Adds to the levels of @mapping each other value of @tree that is spelled in its legend. */
void pz_mapping_add_missed_levels (PzMapping *mapping, PzTree *tree);
