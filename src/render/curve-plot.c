#include "render/curve-plot.h"

#include <math.h>

#include "render/plot-marks.h"
#include "render/text.h"

/* In pixels. */
#define LEFT 44.0
#define RIGHT 16.0
#define TOP 38.0
#define BOTTOM 26.0
#define HEADROOM 24.0        /* for a label above the highest point and below the lowest */
#define LEAST_POINT_STEP 5.0 /* below this, the line stands alone */
#define LEAST_TICK_STEP 30.0
#define LABEL_OFFSET 20.0

#define PICTURE_WIDTH 960
#define PICTURE_HEIGHT 400
#define PICTURE_SCALE 2
#define PICTURE_MARGIN 12
#define TITLE_HEIGHT 24

#define FAINT 0.09
#define QUIET 0.6

typedef struct
{
  const PzCurvePlot *plot;
  guint count;
  cairo_rectangle_t box;
  double step; /* from one board to the next */
  double low;
  double high;
} Axes;

static Axes
find_axes (const PzCurvePlot *plot)
{
  Axes axes = { plot,
                pz_pack_size (plot->curve->pack),
                { LEFT, TOP, MAX (plot->width - LEFT - RIGHT, 1),
                  MAX (plot->height - TOP - BOTTOM, 3 * HEADROOM) },
                .low = G_MAXDOUBLE };

  axes.step = axes.box.width / MAX (axes.count, 1);
  for (guint place = 0; place < axes.count; place++)
    if (pz_curve_point_is_rated (&plot->curve->points[place]))
      {
        axes.low = MIN (axes.low, plot->curve->points[place].rating.challenge);
        axes.high = MAX (axes.high, plot->curve->points[place].rating.challenge);
      }
  axes.low = MIN (axes.low, MAX (axes.high - PZ_CHALLENGE_DOUBLING, 0));
  axes.high = MAX (axes.high, axes.low + PZ_CHALLENGE_DOUBLING);
  return axes;
}

double
pz_curve_plot_locate (const PzCurvePlot *plot, guint place)
{
  return LEFT
         + (place + 0.5) * MAX (plot->width - LEFT - RIGHT, 1)
               / MAX (pz_pack_size (plot->curve->pack), 1);
}

static double
x_of (const Axes *axes, guint place)
{
  return pz_curve_plot_locate (axes->plot, place);
}

static double
y_of_challenge (const Axes *axes, double challenge)
{
  const double share = (axes->high - challenge) / (axes->high - axes->low);

  return axes->box.y + HEADROOM + share * (axes->box.height - 2 * HEADROOM);
}

static double
floor_of (const Axes *axes)
{
  return axes->box.y + axes->box.height;
}

static double
y_of (const Axes *axes, guint place)
{
  const PzCurvePoint *point = &axes->plot->curve->points[place];

  return pz_curve_point_is_rated (point) ? y_of_challenge (axes, point->rating.challenge)
                                         : floor_of (axes);
}

static PzColour
tint (const Axes *axes, double strength)
{
  return pz_colour_mix (axes->plot->backdrop, axes->plot->ink, strength);
}

/* The least of 1, 2, 5, 10, 20 and so on that keeps the ticks apart. */
static guint
find_tick_step (double pixels_for_one)
{
  guint step = 1;

  for (guint i = 0; step * pixels_for_one < LEAST_TICK_STEP; i++)
    step = i % 3 == 1 ? step * 5 / 2 : step * 2;
  return step;
}

static void
write_number (const Axes *axes, cairo_t *cr, guint number, double x, double y, double align)
{
  g_autofree char *text = g_strdup_printf ("%u", number);

  pz_pen_set_colour (cr, tint (axes, QUIET));
  pz_plot_write (cr, text, x, y, align);
}

static void
draw_axes (const Axes *axes, cairo_t *cr)
{
  const guint rise = find_tick_step (y_of_challenge (axes, 0) - y_of_challenge (axes, 1));
  const guint run = find_tick_step (axes->step / (axes->count >= 1000 ? 2 : 1));

  for (guint value = 0; y_of_challenge (axes, value) >= axes->box.y; value += rise)
    {
      const double y = round (y_of_challenge (axes, value));

      if (y > floor_of (axes) - HEADROOM / 3)
        continue;
      pz_pen_set_colour (cr, tint (axes, FAINT));
      cairo_rectangle (cr, axes->box.x, y, axes->box.width, 1);
      cairo_fill (cr);
      write_number (axes, cr, value, axes->box.x - 8, y, 1);
    }
  pz_pen_set_colour (cr, tint (axes, 3 * FAINT));
  cairo_rectangle (cr, axes->box.x, floor_of (axes), axes->box.width, 1);
  cairo_fill (cr);
  for (guint number = run; number <= axes->count; number += run)
    write_number (axes, cr, number, x_of (axes, number - 1), floor_of (axes) + BOTTOM / 2, 0.5);
}

/* Boards that share a column of pixels become a bar from their lowest to their highest, and the
 * line runs through their mean. */
static void
draw_series (const Axes *axes, cairo_t *cr, guint series)
{
  const PzColour colour = pz_plot_series_colour (series);
  g_autoptr (GArray) line = g_array_new (FALSE, FALSE, sizeof (PzPlotPoint));

  pz_pen_set_colour (cr, pz_colour_mix (axes->plot->backdrop, colour, 3 * FAINT));
  for (guint place = 0; place < axes->count;)
    {
      const double column = floor (x_of (axes, place) / 2) * 2;
      PzPlotPoint sum = { 0 };
      double top = G_MAXDOUBLE;
      double bottom = 0;
      guint count = 0;

      for (; place < axes->count && x_of (axes, place) < column + 2; place++)
        if (axes->plot->curve->points[place].series == series
            && pz_curve_point_is_rated (&axes->plot->curve->points[place]))
          {
            sum = (PzPlotPoint){ sum.x + x_of (axes, place), sum.y + y_of (axes, place) };
            top = MIN (top, y_of (axes, place));
            bottom = MAX (bottom, y_of (axes, place));
            count++;
          }
      if (count > 1)
        cairo_rectangle (cr, column, floor (top), 2, ceil (bottom - top));
      if (count > 0)
        g_array_append_vals (line, &(PzPlotPoint){ sum.x / count, sum.y / count }, 1);
    }
  cairo_fill (cr);
  pz_plot_draw_line (cr, line, colour, axes->step >= LEAST_POINT_STEP ? floor_of (axes) : 0);
}

static void
draw_chosen (const Axes *axes, cairo_t *cr, const GArray *chosen)
{
  pz_pen_set_colour (cr, pz_colour_mix (axes->plot->backdrop, pz_plot_series_colour (0), FAINT));
  for (guint i = 0; i < chosen->len; i++)
    {
      const double left = x_of (axes, g_array_index (chosen, guint, i));
      const double half = CLAMP (axes->step / 2, 1.5, HEADROOM);

      while (i + 1 < chosen->len
             && g_array_index (chosen, guint, i + 1) == g_array_index (chosen, guint, i) + 1)
        i++;
      cairo_rectangle (cr, round (left - half), axes->box.y,
                       round (x_of (axes, g_array_index (chosen, guint, i)) - left + 2 * half),
                       axes->box.height);
    }
  cairo_fill (cr);
}

/* Labels that would overlap are left out, and so are the rings of a crowd. */
static void
draw_marks (const Axes *axes, cairo_t *cr)
{
  double free_from[2] = { 0 }; /* above and below the line */

  pz_pen_set_colour (cr, pz_plot_warning_colour (axes->plot->backdrop));
  for (guint place = 0; place < axes->count; place++)
    {
      const PzCurvePoint *point = &axes->plot->curve->points[place];
      const gboolean below = point->shape == PZ_CURVE_DIP || point->shape == PZ_CURVE_EASY_BOSS;
      const PzPlotPoint at = { x_of (axes, place), y_of (axes, place) };
      double half;

      if (!pz_curve_point_is_marked (point)
          || (axes->step < LEAST_POINT_STEP && at.x < free_from[below]))
        continue;
      pz_plot_draw_ring (cr, at);
      half = pz_plot_measure (cr, pz_curve_point_label (point)) / 2;
      if (at.x - half < free_from[below])
        continue;
      pz_plot_write (cr, pz_curve_point_label (point), MIN (at.x, axes->plot->width - half - 4),
                     at.y + (below ? LABEL_OFFSET : -LABEL_OFFSET), 0.5);
      free_from[below] = at.x + half + LEAST_TICK_STEP / 2;
    }
}

/* In a crowd, only rejections and a board that is chosen alone have a point. */
static void
draw_points (const Axes *axes, cairo_t *cr, const GArray *chosen)
{
  const guint alone =
      chosen != NULL && chosen->len == 1 ? g_array_index (chosen, guint, 0) : G_MAXUINT;
  double free_from = 0;

  for (guint place = 0; place < axes->count; place++)
    {
      const PzCurvePoint *point = &axes->plot->curve->points[place];
      const PzPlotPoint at = { x_of (axes, place), y_of (axes, place) };

      if (point->rejected && at.x >= free_from)
        {
          pz_plot_draw_cross (cr, at);
          free_from = at.x + LEAST_POINT_STEP;
        }
      else if (pz_curve_point_is_rated (point)
               && (axes->step >= LEAST_POINT_STEP || place == alone))
        pz_plot_draw_point (cr, at, pz_pack_board (axes->plot->curve->pack, place)->role,
                            pz_plot_grade_colour (point->rating.grade), axes->plot->backdrop);
    }
}

void
pz_curve_plot_draw (const PzCurvePlot *plot, cairo_t *cr, const GArray *chosen)
{
  const Axes axes = find_axes (plot);

  if (chosen != NULL)
    draw_chosen (&axes, cr, chosen);
  draw_axes (&axes, cr);
  for (guint series = 0; series < plot->curve->series->len; series++)
    draw_series (&axes, cr, series);
  draw_points (&axes, cr, chosen);
  draw_marks (&axes, cr);
  pz_plot_draw_legend (cr, plot->curve->series,
                       &(cairo_rectangle_t){ LEFT / 3, 0, plot->width - LEFT / 3 - RIGHT, TOP },
                       tint (&axes, QUIET), plot->backdrop);
}

guint
pz_curve_plot_find (const PzCurvePlot *plot, double x, double y)
{
  const Axes axes = find_axes (plot);
  const double reach = MAX (axes.step / 2, LEAST_POINT_STEP);
  double least = G_MAXDOUBLE;
  guint nearest = x < axes.box.x + axes.box.width / 2 ? 0 : axes.count - 1;

  for (guint place = 0; place < axes.count; place++)
    {
      const double across = fabs (x_of (&axes, place) - x);

      if (across <= reach && hypot (across, y_of (&axes, place) - y) < least)
        {
          least = hypot (across, y_of (&axes, place) - y);
          nearest = place;
        }
    }
  return nearest;
}

static void
draw_picture (cairo_t *cr, gconstpointer data)
{
  const PzCurve *curve = data;
  const double top = PICTURE_MARGIN + (curve->pack->title != NULL ? TITLE_HEIGHT : 0);
  const PzCurvePlot plot = { curve, PICTURE_WIDTH - 2 * PICTURE_MARGIN,
                             PICTURE_HEIGHT - top - PICTURE_MARGIN, pz_paper_style.backdrop,
                             pz_paper_style.text };

  pz_pen_set_colour (cr, plot.backdrop);
  cairo_paint (cr);
  cairo_scale (cr, PICTURE_SCALE, PICTURE_SCALE);
  cairo_translate (cr, PICTURE_MARGIN, top);
  if (curve->pack->title != NULL)
    pz_lettering_write (
        cr, curve->pack->title,
        &(cairo_rectangle_t){ LEFT / 3, -TITLE_HEIGHT, plot.width - LEFT, TITLE_HEIGHT },
        PZ_LETTERING_TITLE);
  pz_curve_plot_draw (&plot, cr, NULL);
}

GBytes *
pz_curve_plot_record (const PzCurve *curve, PzPictureType type, GError **error)
{
  return pz_surface_record (type, curve->pack->title, PICTURE_WIDTH * PICTURE_SCALE,
                            PICTURE_HEIGHT * PICTURE_SCALE, draw_picture, curve, NULL, error);
}
