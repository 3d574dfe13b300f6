/* The star margins of the chosen par boards. */
#pragma once

#include "gui/panel.h"

#define PZ_TYPE_AKARI_STARS_PANEL (pz_akari_stars_panel_get_type ())
G_DECLARE_FINAL_TYPE (PzAkariStarsPanel, pz_akari_stars_panel, PZ, AKARI_STARS_PANEL, PzPanel)
