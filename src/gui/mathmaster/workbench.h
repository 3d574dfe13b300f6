/* The tray, and under it the one place in which decoys are added: typed, suggested or chosen. */
#pragma once

#include "gui/panel.h"

#define PZ_TYPE_MATH_WORKBENCH (pz_math_workbench_get_type ())
G_DECLARE_FINAL_TYPE (PzMathWorkbench, pz_math_workbench, PZ, MATH_WORKBENCH, PzPanel)
