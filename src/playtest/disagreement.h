/* Finds the levels where people and model disagree most. */
#pragma once

#include "playtest/table.h"

/* Sets the disagreements in an array of PzResultsRow that have their predictions. */
void pz_results_rows_compare (GArray *rows);
