/* How the model players fare: a bar for each cost, and the trap beside the nearest best answer.
 * Each puts its answer on the board. */
#pragma once

#include "core/chart.h"
#include "gui/panel.h"

#define PZ_TYPE_HISTOGRAM (pz_histogram_get_type ())
G_DECLARE_FINAL_TYPE (PzHistogram, pz_histogram, PZ, HISTOGRAM, PzPanel)

/* @chart is about the selected board. Hides itself if that is NULL. */
void pz_histogram_show (PzHistogram *self, const PzChart *chart);
