/* Judges an Akari puzzle, and words what is wrong with it. */
#pragma once

#include "kinds/akari/report.h"

void pz_akari_check (const PzPuzzle *puzzle, const PzBudget *budget, PzReport *report);
