/* Pictures of boards, into a file or onto the clipboard. */
#pragma once

#include "gui/window.h"

void pz_add_picture_actions (PzWindow *self);
