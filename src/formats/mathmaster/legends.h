/* The legends that cross-math games use. */
#pragma once

#include "formats/game/dialect.h"

void pz_math_propose_legends (const PzCodeStats *stats, PzLegendFunc propose, gpointer data);
