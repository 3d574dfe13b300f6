/* The right side of the window: all that is known about the selected board. */
#pragma once

#include "gui/panel.h"

#define PZ_TYPE_INSPECTOR (pz_inspector_get_type ())
G_DECLARE_FINAL_TYPE (PzInspector, pz_inspector, PZ, INSPECTOR, PzPanel)
