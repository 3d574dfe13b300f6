/* How many tries at a board ended with each cost, as bars. */
#pragma once

#include <adwaita.h>

#include "core/path.h"

#define PZ_TYPE_HISTOGRAM (pz_histogram_get_type ())
G_DECLARE_FINAL_TYPE (PzHistogram, pz_histogram, PZ, HISTOGRAM, AdwBin)

/* Hides itself if @chart is NULL. */
void pz_histogram_show (PzHistogram *self, const PzChart *chart);
