#include "render/pen.h"

#include <math.h>
#include <pango/pangocairo.h>

#define FONT "Cantarell, Sans Bold"
#define GLOW_STOPS 6

enum
{
  ALPHA = 0,
  BLUE = 8,
  GREEN = 16,
  RED = 24,
};

static double
channel (PzColour colour, guint shift)
{
  return (guint8) (colour >> shift) / (double) G_MAXUINT8;
}

void
pz_pen_set_colour (cairo_t *cr, PzColour colour)
{
  cairo_set_source_rgba (cr, channel (colour, RED), channel (colour, GREEN), channel (colour, BLUE),
                         channel (colour, ALPHA));
}

static void
add_stop (cairo_pattern_t *gradient, double offset, PzColour colour, double strength)
{
  cairo_pattern_add_color_stop_rgba (gradient, offset, channel (colour, RED),
                                     channel (colour, GREEN), channel (colour, BLUE),
                                     channel (colour, ALPHA) * strength);
}

void
pz_pen_set_gradient (cairo_t *cr, PzColour top, PzColour bottom, double height)
{
  cairo_pattern_t *gradient;

  if (top == bottom)
    {
      pz_pen_set_colour (cr, top);
      return;
    }
  gradient = cairo_pattern_create_linear (0, 0, 0, height);
  add_stop (gradient, 0, top, 1);
  add_stop (gradient, 1, bottom, 1);
  cairo_set_source (cr, gradient);
  cairo_pattern_destroy (gradient);
}

void
pz_pen_set_glow (cairo_t *cr, PzColour colour, double radius)
{
  cairo_pattern_t *gradient = cairo_pattern_create_radial (0, 0, 0, 0, 0, radius);

  for (guint stop = 0; stop <= GLOW_STOPS; stop++)
    {
      const double distance = (double) stop / GLOW_STOPS;

      add_stop (gradient, distance, colour, (1 - distance) * (1 - distance));
    }
  cairo_set_source (cr, gradient);
  cairo_pattern_destroy (gradient);
}

PzColour
pz_colour_mix (PzColour from, PzColour to, double share)
{
  PzColour mixed = 0;

  for (guint shift = ALPHA; shift <= RED; shift += BLUE)
    {
      const double value = channel (from, shift) * (1 - share) + channel (to, shift) * share;

      mixed |= (PzColour) lround (value * G_MAXUINT8) << shift;
    }
  return mixed;
}

void
pz_pen_rounded_box (cairo_t *cr, const cairo_rectangle_t *box, double radius)
{
  const double left = box->x + radius;
  const double top = box->y + radius;
  const double right = box->x + box->width - radius;
  const double bottom = box->y + box->height - radius;

  if (radius <= 0)
    {
      cairo_rectangle (cr, box->x, box->y, box->width, box->height);
      return;
    }
  cairo_new_sub_path (cr);
  cairo_arc (cr, right, top, radius, -G_PI_2, 0);
  cairo_arc (cr, right, bottom, radius, 0, G_PI_2);
  cairo_arc (cr, left, bottom, radius, G_PI_2, G_PI);
  cairo_arc (cr, left, top, radius, G_PI, G_PI + G_PI_2);
  cairo_close_path (cr);
}

void
pz_pen_circle (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
}

void
pz_pen_cross (cairo_t *cr, double x, double y, double reach)
{
  cairo_move_to (cr, x - reach, y - reach);
  cairo_line_to (cr, x + reach, y + reach);
  cairo_move_to (cr, x + reach, y - reach);
  cairo_line_to (cr, x - reach, y + reach);
}

static void
set_size (PangoLayout *layout, double size)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (FONT);

  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
}

void
pz_pen_write (cairo_t *cr, const char *text, double size, double width)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  PangoRectangle ink;

  pango_layout_set_text (layout, text, -1);
  set_size (layout, size);
  pango_layout_get_extents (layout, &ink, NULL);
  if (pango_units_to_double (ink.width) > width)
    {
      /* Whole sizes keep down the number of fonts that Pango loads. */
      set_size (layout, MAX (1, floor (size * width / pango_units_to_double (ink.width))));
      pango_layout_get_extents (layout, &ink, NULL);
    }
  cairo_move_to (cr, round (-pango_units_to_double (ink.x + ink.width / 2)),
                 round (-pango_units_to_double (ink.y + ink.height / 2)));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}
