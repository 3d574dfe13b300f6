/* Adding, duplicating, deleting and arranging the boards of the pack. */
#pragma once

#include "gui/window.h"

void pz_add_board_actions (PzWindow *self);
