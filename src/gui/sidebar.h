/* The boards of the pack, with their thumbnails and verdicts. */
#pragma once

#include "gui/panel.h"

#define PZ_TYPE_SIDEBAR (pz_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (PzSidebar, pz_sidebar, PZ, SIDEBAR, PzPanel)
