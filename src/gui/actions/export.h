/* Export: the approved boards, checked afresh, and word of each that was left out. */
#pragma once

#include "gui/window.h"

void pz_add_export_actions (PzWindow *self);
