#pragma once

#include "core/board.h"
#include "core/budget.h"
#include "core/report.h"

/* Warns of each band of stars in which @board provably has no solution. Two equal margins leave a
 * band out on purpose. */
void pz_akari_check_star_bands (const PzBoard *board, const PzBudget *budget, PzReport *report);
