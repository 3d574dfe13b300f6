/* Judges and helps a player of Akari. Beside the grid's own tokens, a position holds PZ_AKARI_BULB
 * and PZ_AKARI_NO_BULB. */
#pragma once

#include "core/play.h"

extern const PzPlayRules pz_akari_play_rules;
