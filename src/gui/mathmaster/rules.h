/* The inspector's rows for the rules and the tray. */
#pragma once

#include "gui/panel.h"

#define PZ_TYPE_MATH_RULES_PANEL (pz_math_rules_panel_get_type ())
G_DECLARE_FINAL_TYPE (PzMathRulesPanel, pz_math_rules_panel, PZ, MATH_RULES_PANEL, PzPanel)
