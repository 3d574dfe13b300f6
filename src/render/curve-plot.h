/* A difficulty curve as a chart, for the window and for pictures alike. */
#pragma once

#include "core/curve.h"
#include "render/surface.h"

typedef struct
{
  const PzCurve *curve;
  double width;
  double height;
  PzColour backdrop; /* which is the caller's to paint */
  PzColour ink;
} PzCurvePlot;

/* Its work is linear in the boards, and what it draws is bounded by the width. @chosen is an
 * ascending array of guint, the places to highlight, or NULL. */
void pz_curve_plot_draw (const PzCurvePlot *plot, cairo_t *cr, const GArray *chosen);

/* Where the point of the board at @place lies, from the left. */
double pz_curve_plot_locate (const PzCurvePlot *plot, guint place);

/* The place of the board whose point is nearest to (@x, @y). The pack must have one. */
guint pz_curve_plot_find (const PzCurvePlot *plot, double x, double y);

/* The contents of a picture file of @curve, in the paper style. */
GBytes *pz_curve_plot_record (const PzCurve *curve, PzPictureType type, GError **error);
