/* The difficulty curve. A click chooses a board, a drag a stretch of them, and a double click opens
 * one. */
#pragma once

#include "gui/panel.h"

#define PZ_TYPE_CURVE_VIEW (pz_curve_view_get_type ())
G_DECLARE_FINAL_TYPE (PzCurveView, pz_curve_view, PZ, CURVE_VIEW, PzPanel)
