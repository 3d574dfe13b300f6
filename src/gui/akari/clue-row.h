#pragma once

#include "gui/toggle-row.h"

/* Makes the bits of @row a PzClueSet. */
void pz_akari_fill_clue_row (PzToggleRow *row);
