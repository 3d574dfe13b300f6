/* The tiles under the board. In a design the decoys lie apart, and unsafe ones are flagged. */
#pragma once

#include "gui/panel.h"

#define PZ_TYPE_MATH_TRAY (pz_math_tray_get_type ())
G_DECLARE_FINAL_TYPE (PzMathTray, pz_math_tray, PZ, MATH_TRAY, PzPanel)
