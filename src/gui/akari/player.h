/* Places bulbs and marks in play. */
#pragma once

#include "gui/board/tools.h"

#define PZ_TYPE_AKARI_PLAYER (pz_akari_player_get_type ())
G_DECLARE_FINAL_TYPE (PzAkariPlayer, pz_akari_player, PZ, AKARI_PLAYER, PzTools)
