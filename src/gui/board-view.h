/* The middle of the window: the kind's tools, the canvas and the tray. */
#pragma once

#include "gui/panel.h"

#define PZ_TYPE_BOARD_VIEW (pz_board_view_get_type ())
G_DECLARE_FINAL_TYPE (PzBoardView, pz_board_view, PZ, BOARD_VIEW, PzPanel)

void pz_board_view_focus_canvas (PzBoardView *self);
