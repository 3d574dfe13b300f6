#include "render/text.h"

#include <pango/pangocairo.h>

#include "render/pen.h"

/* Text is laid out at one size and scaled, so that no hinting changes its proportions. */
#define UNIT 64.0
#define BASELINE 0.78
#define QUIETNESS 0.4
#define MOST_CHARACTERS 200

static const struct
{
  const char *font;
  double size;
} faces[] = {
  [PZ_LETTERING_TITLE] = { "Cantarell, Sans Bold", 0.8 },
  [PZ_LETTERING_NUMBER] = { "Cantarell, Sans Bold", 0.8 },
  [PZ_LETTERING_ASIDE] = { "Cantarell, Sans", 0.68 },
};

static PzColour
colour_of (PzLettering lettering)
{
  if (lettering == PZ_LETTERING_ASIDE)
    return pz_colour_mix (pz_paper_style.text, pz_paper_style.backdrop, QUIETNESS);
  return lettering == PZ_LETTERING_NUMBER ? pz_paper_style.accent : pz_paper_style.text;
}

/* Pango would shape a whole megabyte before it cut it short. Cairo fails on a noncharacter. */
char *
pz_lettering_line (const char *text)
{
  GString *line = g_string_new (NULL);

  for (guint i = 0; i < MOST_CHARACTERS && *text != '\0'; i++, text = g_utf8_next_char (text))
    {
      const gunichar character = g_utf8_get_char (text);

      if ((character & 0xFFFE) == 0xFFFE || (character >= 0xFDD0 && character <= 0xFDEF))
        g_string_append (line, "�");
      else
        g_string_append_unichar (line, g_unichar_iscntrl (character) ? ' ' : character);
    }
  return g_string_free (line, FALSE);
}

static PangoLayout *
lay_out (cairo_t *cr, const char *text, double width, PzLettering lettering)
{
  g_autoptr (PangoFontDescription) font =
      pango_font_description_from_string (faces[lettering].font);
  g_autofree char *line = pz_lettering_line (text);
  PangoLayout *layout = pango_cairo_create_layout (cr);

  pango_font_description_set_absolute_size (font, faces[lettering].size * UNIT * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_width (layout, pango_units_from_double (MAX (width, 0)));
  pango_layout_set_text (layout, line, -1);
  return layout;
}

double
pz_lettering_write (cairo_t *cr, const char *text, const cairo_rectangle_t *box,
                    PzLettering lettering)
{
  const double scale = box->height / UNIT;
  g_autoptr (PangoLayout) layout = NULL;
  int units;
  double width;

  cairo_save (cr);
  cairo_translate (cr, box->x, box->y);
  cairo_scale (cr, scale, scale);
  layout = lay_out (cr, text, box->width / scale, lettering);
  pango_layout_get_size (layout, &units, NULL);
  width = pango_units_to_double (units);

  cairo_move_to (cr, lettering == PZ_LETTERING_ASIDE ? box->width / scale - width : 0,
                 BASELINE * UNIT - pango_units_to_double (pango_layout_get_baseline (layout)));
  pz_pen_set_colour (cr, colour_of (lettering));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  cairo_restore (cr);
  return width * scale;
}
