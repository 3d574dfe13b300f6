/* What each tester did and said in the selected level. It is hidden in a pack without results. */
#pragma once

#include "gui/panel.h"

#define PZ_TYPE_TESTERS (pz_testers_get_type ())
G_DECLARE_FINAL_TYPE (PzTesters, pz_testers, PZ, TESTERS, PzPanel)
