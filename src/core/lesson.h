#pragma once

#include "core/board.h"
#include "core/budget.h"

/* Warns in @report where the solve path does not suit the technique that @board teaches. */
void pz_lesson_check (const PzBoard *board, const PzBudget *budget, PzReport *report);
