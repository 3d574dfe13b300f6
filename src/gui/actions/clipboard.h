/* Copying whole boards in any format, and pasting them. */
#pragma once

#include "gui/window.h"

void pz_add_clipboard_actions (PzWindow *self);
