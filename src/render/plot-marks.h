/* The lines, points, words and legend of a difficulty curve. Lengths are in pixels. */
#pragma once

#include "core/board.h"
#include "core/path.h"
#include "render/pen.h"

typedef struct
{
  double x;
  double y;
} PzPlotPoint;

PzColour pz_plot_series_colour (guint series);
PzColour pz_plot_grade_colour (PzGrade grade);
PzColour pz_plot_warning_colour (PzColour backdrop);

/* Writes in the present colour, centred on @y. @align is 0 to start at @x, and 1 to end there. Both
 * return the width. */
double pz_plot_write (cairo_t *cr, const char *text, double x, double y, double align);
double pz_plot_measure (cairo_t *cr, const char *text);

/* Through an array of PzPlotPoint. It is shaded down to @baseline, unless that is 0. */
void pz_plot_draw_line (cairo_t *cr, const GArray *points, PzColour colour, double baseline);

/* A level is a dot, a tutorial is hollow, and a boss is a diamond. */
void pz_plot_draw_point (cairo_t *cr, PzPlotPoint at, PzRole role, PzColour colour,
                         PzColour backdrop);
void pz_plot_draw_cross (cairo_t *cr, PzPlotPoint at);

/* In the present colour. */
void pz_plot_draw_ring (cairo_t *cr, PzPlotPoint at);

/* The names of the @series on the left, and on the right as much of the key as fits. */
void pz_plot_draw_legend (cairo_t *cr, const GPtrArray *series, const cairo_rectangle_t *box,
                          PzColour ink, PzColour backdrop);
