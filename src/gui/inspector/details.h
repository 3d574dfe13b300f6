/* The texts and switches of the selected board and of its pack. */
#pragma once

#include "gui/panel.h"

#define PZ_TYPE_DETAILS (pz_details_get_type ())
G_DECLARE_FINAL_TYPE (PzDetails, pz_details, PZ, DETAILS, PzPanel)
