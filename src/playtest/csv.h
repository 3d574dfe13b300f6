#pragma once

#include "playtest/table.h"

/* Appends an array of PzResultsRow as CSV, which is alike in every locale. */
void pz_results_append_csv (GString *csv, const GArray *rows);
