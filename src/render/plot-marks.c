#include "render/plot-marks.h"

#include <glib/gi18n.h>
#include <pango/pangocairo.h>

#define FONT "Cantarell, Sans 12px"
#define RADIUS 4.5
#define GAP 14.0
#define SHADE 0x30 /* the opacity under a line */

PzColour
pz_plot_series_colour (guint series)
{
  static const PzColour colours[] = { 0xFF9800FF, 0x4A9BE8FF, 0x9A9996FF };

  return colours[series % G_N_ELEMENTS (colours)];
}

PzColour
pz_plot_grade_colour (PzGrade grade)
{
  static const PzColour colours[] = { 0x9A9996FF, 0x3FBF7FFF, 0xE8B923FF, 0xF0702CFF, 0xB865D9FF };

  return colours[grade];
}

PzColour
pz_plot_warning_colour (PzColour backdrop)
{
  const gboolean is_light = backdrop >> 31;

  return (is_light ? &pz_paper_style : &pz_screen_style)->tones[PZ_TONE_ERROR];
}

static PangoLayout *
lay_out (cairo_t *cr, const char *text, PangoRectangle *extents)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (FONT);
  PangoLayout *layout = pango_cairo_create_layout (cr);

  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_extents (layout, NULL, extents);
  return layout;
}

double
pz_plot_measure (cairo_t *cr, const char *text)
{
  PangoRectangle extents;

  g_object_unref (lay_out (cr, text, &extents));
  return extents.width;
}

double
pz_plot_write (cairo_t *cr, const char *text, double x, double y, double align)
{
  PangoRectangle extents;
  g_autoptr (PangoLayout) layout = lay_out (cr, text, &extents);

  cairo_move_to (cr, (int) (x - align * extents.width), (int) (y - extents.height / 2.0));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  return extents.width;
}

static void
trace (cairo_t *cr, const GArray *points)
{
  for (guint i = 0; i < points->len; i++)
    cairo_line_to (cr, g_array_index (points, PzPlotPoint, i).x,
                   g_array_index (points, PzPlotPoint, i).y);
}

void
pz_plot_draw_line (cairo_t *cr, const GArray *points, PzColour colour, double baseline)
{
  const PzColour transparent = colour & ~0xFFU;

  if (baseline > 0 && points->len > 0)
    {
      cairo_move_to (cr, g_array_index (points, PzPlotPoint, 0).x, baseline);
      trace (cr, points);
      cairo_line_to (cr, g_array_index (points, PzPlotPoint, points->len - 1).x, baseline);
      pz_pen_set_gradient (cr, transparent | SHADE, transparent, baseline);
      cairo_fill (cr);
    }
  trace (cr, points);
  pz_pen_set_colour (cr, colour);
  cairo_set_line_width (cr, baseline > 0 ? 2 : 1);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_BEVEL);
  cairo_stroke (cr);
}

void
pz_plot_draw_point (cairo_t *cr, PzPlotPoint at, PzRole role, PzColour colour, PzColour backdrop)
{
  const double reach = RADIUS * 1.6;
  const gboolean hollow = role == PZ_ROLE_TUTORIAL;

  if (role == PZ_ROLE_BOSS)
    {
      cairo_move_to (cr, at.x, at.y - reach);
      cairo_rel_line_to (cr, reach, reach);
      cairo_rel_line_to (cr, -reach, reach);
      cairo_rel_line_to (cr, -reach, -reach);
      cairo_close_path (cr);
    }
  else
    pz_pen_circle (cr, at.x, at.y, hollow ? RADIUS - 1.5 : RADIUS);
  pz_pen_set_colour (cr, hollow ? colour : backdrop);
  cairo_set_line_width (cr, 4);
  cairo_stroke_preserve (cr);
  pz_pen_set_colour (cr, hollow ? backdrop : colour);
  cairo_fill (cr);
}

void
pz_plot_draw_cross (cairo_t *cr, PzPlotPoint at)
{
  pz_pen_cross (cr, at.x, at.y, RADIUS * 0.8);
  pz_pen_set_colour (cr, pz_screen_style.tones[PZ_TONE_ERROR]);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
}

void
pz_plot_draw_ring (cairo_t *cr, PzPlotPoint at)
{
  pz_pen_circle (cr, at.x, at.y, RADIUS * 2.3);
  cairo_set_line_width (cr, 1.5);
  cairo_stroke (cr);
}

typedef struct
{
  cairo_t *cr;
  PzPlotPoint pen; /* moves left */
  double limit;
  PzColour ink;
  PzColour backdrop;
} Key;

static void
add_to_key (Key *key, const char *name, PzRole role, PzColour colour)
{
  key->pen.x -= pz_plot_measure (key->cr, name) + GAP;
  if (key->pen.x < key->limit)
    return;
  pz_pen_set_colour (key->cr, key->ink);
  pz_plot_write (key->cr, name, key->pen.x + GAP, key->pen.y, 0);
  pz_plot_draw_point (key->cr, (PzPlotPoint){ key->pen.x + 3, key->pen.y }, role, colour,
                      key->backdrop);
  key->pen.x -= GAP;
}

void
pz_plot_draw_legend (cairo_t *cr, const GPtrArray *series, const cairo_rectangle_t *box,
                     PzColour ink, PzColour backdrop)
{
  Key key = { cr, { box->x + box->width, box->y + box->height / 2 }, box->x, ink, backdrop };

  pz_pen_set_colour (cr, ink);
  key.limit += pz_plot_write (cr, _ ("Challenge"), key.limit, key.pen.y, 0) + GAP;
  for (guint i = 0; i < series->len; i++)
    {
      pz_pen_set_colour (cr, pz_plot_series_colour (i));
      cairo_rectangle (cr, key.limit, key.pen.y - 1, GAP, 2);
      cairo_fill (cr);
      key.limit += GAP + 4;
      pz_pen_set_colour (cr, ink);
      key.limit += pz_plot_write (cr, g_ptr_array_index (series, i), key.limit, key.pen.y, 0) + GAP;
    }
  add_to_key (&key, pz_role_title (PZ_ROLE_BOSS), PZ_ROLE_BOSS, ink);
  add_to_key (&key, pz_role_title (PZ_ROLE_TUTORIAL), PZ_ROLE_TUTORIAL, ink);
  for (PzGrade grade = PZ_GRADE_EXPERT; grade >= PZ_GRADE_EASY; grade--)
    add_to_key (&key, pz_grade_title (grade), PZ_ROLE_LEVEL, pz_plot_grade_colour (grade));
}
