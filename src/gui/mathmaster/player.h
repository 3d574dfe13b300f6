/* Places tiles in play, as they are dragged, clicked or typed. */
#pragma once

#include "gui/board/tools.h"

#define PZ_TYPE_MATH_PLAYER (pz_math_player_get_type ())
G_DECLARE_FINAL_TYPE (PzMathPlayer, pz_math_player, PZ, MATH_PLAYER, PzTools)
