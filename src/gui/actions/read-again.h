/* What the line on how a file was read offers: other rules, or another reading. */
#pragma once

#include "gui/window.h"

void pz_add_read_again_actions (PzWindow *self);
