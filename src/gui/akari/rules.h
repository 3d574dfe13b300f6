/* The inspector's row for the goal. */
#pragma once

#include "gui/panel.h"

#define PZ_TYPE_AKARI_RULES (pz_akari_rules_get_type ())
G_DECLARE_FINAL_TYPE (PzAkariRules, pz_akari_rules, PZ, AKARI_RULES, PzPanel)
