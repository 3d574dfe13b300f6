/* Whether the board is edited or played, and Undo and Redo for either. */
#pragma once

#include "gui/window.h"

void pz_add_mode_actions (PzWindow *self);
