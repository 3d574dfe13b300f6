/* The testers' figures as bars, to stand under a difficulty curve. */
#pragma once

#include "playtest/table.h"
#include "render/curve-plot.h"

/* How much height an array of PzResultsRow takes, in pixels. */
double pz_results_plot_measure (const GArray *rows);

/* Draws below @plot, with each board's bars under its point. */
void pz_results_plot_draw (const PzCurvePlot *plot, const GArray *rows, cairo_t *cr);
