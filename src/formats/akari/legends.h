/* The legends that Akari games use. */
#pragma once

#include "formats/game/dialect.h"

void pz_akari_propose_legends (const PzCensus *census, PzLegendFunc propose, gpointer data);
