#include "playtest/plot.h"

#include <glib/gi18n.h>
#include <math.h>

#include "render/plot-marks.h"

/* In pixels. Each band has a line for its title, and one for the value above its tallest bar. */
#define LINE 16.0
#define TALLEST_BAR 40.0
#define BAND (2 * LINE + TALLEST_BAR + 6)
#define WIDEST_BAR 26.0
#define MARGIN 15.0

#define FAINT 0.27
#define QUIET 0.6

static double
find_greatest (const GArray *rows, PzMeasure measure)
{
  double greatest = NAN;

  for (guint i = 0; i < rows->len; i++)
    greatest = fmax (greatest, g_array_index (rows, PzResultsRow, i).measures[measure]);
  return greatest;
}

static gboolean
has_par (const GArray *rows)
{
  return !isnan (find_greatest (rows, PZ_MEASURE_AT_PAR));
}

double
pz_results_plot_measure (const GArray *rows)
{
  return rows->len == 0 ? 0 : BAND * (has_par (rows) ? 2 : 1);
}

static void
draw_bar (const PzCurvePlot *plot, const PzResultsRow *row, PzMeasure measure, cairo_t *cr,
          double height)
{
  const gboolean marked = row->disagreement != PZ_DISAGREEMENT_NONE;
  const PzColour warning = pz_plot_warning_colour (plot->backdrop);
  const PzColour series = pz_plot_series_colour (plot->curve->points[row->index].series);
  const double x = pz_curve_plot_locate (plot, row->index);
  const double step = pz_curve_plot_locate (plot, row->index + 1) - x;
  const double width = CLAMP (step * QUIET, 2, WIDEST_BAR);
  g_autofree char *label = measure == PZ_MEASURE_TIME
                               ? pz_results_row_format_time (row)
                               : pz_measure_format (measure, row->measures[measure]);

  pz_pen_set_colour (cr, marked ? warning : pz_colour_mix (plot->backdrop, series, QUIET));
  cairo_rectangle (cr, round (x - width / 2), 0, round (width), -round (height));
  cairo_fill (cr);

  /* In a crowd, only the arrow is left. */
  if (step < WIDEST_BAR && !marked)
    return;
  if (pz_plot_measure (cr, label) > step + LINE * marked / 2)
    *(marked && measure == PZ_MEASURE_TIME ? g_utf8_next_char (label) : label) = '\0';
  pz_pen_set_colour (cr, marked ? warning : plot->ink);
  pz_plot_write (cr, label, x, -height - LINE / 2, 0.5);
}

/* Draws upwards from the origin. */
static void
draw_band (const PzCurvePlot *plot, const GArray *rows, PzMeasure measure, const char *title,
           cairo_t *cr)
{
  const double greatest = fmax (find_greatest (rows, measure), 1);
  const double left = 1.5 * pz_curve_plot_locate (plot, 0) - pz_curve_plot_locate (plot, 1) / 2;

  pz_pen_set_colour (cr, pz_colour_mix (plot->backdrop, plot->ink, QUIET));
  pz_plot_write (cr, title, MARGIN, -TALLEST_BAR - 1.5 * LINE, 0);
  pz_pen_set_colour (cr, pz_colour_mix (plot->backdrop, plot->ink, FAINT));
  cairo_rectangle (cr, left, 0, plot->width - left - MARGIN, 1);
  cairo_fill (cr);

  for (guint i = 0; i < rows->len; i++)
    {
      const PzResultsRow *row = &g_array_index (rows, PzResultsRow, i);

      draw_bar (plot, row, measure, cr, fmax (row->measures[measure] / greatest * TALLEST_BAR, 0));
    }
}

void
pz_results_plot_draw (const PzCurvePlot *plot, const GArray *rows, cairo_t *cr)
{
  if (rows->len == 0)
    return;

  cairo_save (cr);
  cairo_translate (cr, 0, plot->height + 2 * LINE + TALLEST_BAR);
  draw_band (plot, rows, PZ_MEASURE_TIME,
             _ ("Testers’ median time (▲ harder, ▼ easier than predicted)"), cr);
  cairo_translate (cr, 0, BAND);
  if (has_par (rows))
    draw_band (plot, rows, PZ_MEASURE_AT_PAR, _ ("Testers at par"), cr);
  cairo_restore (cr);
}
