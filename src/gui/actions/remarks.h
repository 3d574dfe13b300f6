#pragma once

#include "gui/dialogs/notice.h"
#include "gui/window.h"

/* Adds a detail about @board to @notice. Choosing it closes the notice, and selects the board. */
void pz_notice_add_remark (PzWindow *self, PzNotice *notice, const PzBoard *board,
                           const char *title, const char *message);
