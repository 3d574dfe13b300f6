/* The verdict, the par and the number of solutions, in stages as the check learns them. */
#pragma once

#include "gui/panel.h"

#define PZ_TYPE_VERDICT_CARD (pz_verdict_card_get_type ())
G_DECLARE_FINAL_TYPE (PzVerdictCard, pz_verdict_card, PZ, VERDICT_CARD, PzPanel)
