/* The grade of the selected board, and its solve path to step through. */
#pragma once

#include "gui/panel.h"

#define PZ_TYPE_PATH_PANEL (pz_path_panel_get_type ())
G_DECLARE_FINAL_TYPE (PzPathPanel, pz_path_panel, PZ, PATH_PANEL, PzPanel)
