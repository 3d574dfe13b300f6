/* Export for My Game: takes a sample of the game's file once, and writes in its shape. */
#pragma once

#include "gui/window.h"

void pz_add_game_export_actions (PzWindow *self);
