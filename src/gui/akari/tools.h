/* Draws walls and clues, and lights the board with its best solution. */
#pragma once

#include "gui/board/tools.h"

#define PZ_TYPE_AKARI_TOOLS (pz_akari_tools_get_type ())
G_DECLARE_FINAL_TYPE (PzAkariTools, pz_akari_tools, PZ, AKARI_TOOLS, PzTools)
