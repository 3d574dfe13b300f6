/* Finds the sites of a tree. */
#pragma once

#include "formats/game/infer/site.h"

/* Appends those of @tree, which must outlive them. */
void pz_sites_find (PzTree *tree, GPtrArray *sites);
