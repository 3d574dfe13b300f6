/* Each of these fills in the root of a new tree, or gives it a fault. */
#pragma once

#include "formats/game/tree.h"

void pz_parse_json (PzTree *tree);
void pz_parse_source (PzTree *tree);
void pz_parse_xml (PzTree *tree);
void pz_parse_grids (PzTree *tree);
void pz_parse_records (PzTree *tree);
void pz_parse_tuples (PzTree *tree);
