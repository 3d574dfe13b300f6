/* The legends that Akari games use. */
#pragma once

#include "formats/game/dialect.h"

void pz_akari_propose_legends (const PzCodeStats *stats, PzLegendFunc propose, gpointer data);
