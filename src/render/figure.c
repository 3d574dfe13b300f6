#include "render/figure.h"

#include <math.h>

#include "render/cell.h"

/* Everything is drawn with cells of this size, and then scaled. */
#define UNIT 80.0

/* In cells. */
#define MARGIN 0.2
#define LINE_HEIGHT 0.8
#define BANNER_SIZE 0.44
#define NOTE_SIZE 0.32
#define LEGEND_GAP 0.2
#define LEGEND_PITCH 0.5
#define CHARACTER_WIDTH 0.17 /* in a note or a legend, on average */
#define TRAY_GAP 0.5
#define TILE_PITCH 0.9
#define TILE_SIZE 0.8
#define LEAST_WIDTH_FOR_WORDS 5

/* @text may be NULL. */
static GStrv
split_lines (const char *text)
{
  return g_strsplit (text != NULL ? text : "", "\n", -1);
}

static double
width_of_words (const char *text)
{
  g_auto (GStrv) lines = split_lines (text);
  double width = 0;

  for (guint i = 0; lines[i] != NULL; i++)
    width = MAX (width, MAX (LEAST_WIDTH_FOR_WORDS,
                             CHARACTER_WIDTH * (double) g_utf8_strlen (lines[i], -1)));
  return width;
}

static double
legend_height (const PzScene *scene)
{
  g_auto (GStrv) lines = split_lines (scene->legend);

  return lines[0] != NULL ? LEGEND_GAP + LEGEND_PITCH * g_strv_length (lines) : 0;
}

/* A long tray or line widens the figure rather than hang far below a small board, or shrink. */
static double
inner_width (const PzScene *scene)
{
  const double tray = scene->tray != NULL ? ceil (sqrt (scene->tray->len)) : 0;
  const double words = fmax (scene->banner != NULL ? LEAST_WIDTH_FOR_WORDS : 0,
                             fmax (width_of_words (scene->note), width_of_words (scene->legend)));

  return fmax (MAX (scene->width, tray), words);
}

static guint
tiles_in_row (const PzScene *scene)
{
  return (guint) (inner_width (scene) / TILE_PITCH);
}

static guint
tray_rows (const PzScene *scene)
{
  return scene->tray != NULL ? (scene->tray->len + tiles_in_row (scene) - 1) / tiles_in_row (scene)
                             : 0;
}

static double
tray_height (const PzScene *scene)
{
  return tray_rows (scene) > 0 ? TRAY_GAP + tray_rows (scene) * TILE_PITCH : 0;
}

void
pz_figure_measure (const PzScene *scene, double *width, double *height)
{
  const guint lines = (scene->banner != NULL) + (scene->note != NULL);

  *width = inner_width (scene) + 2 * MARGIN;
  *height = lines * LINE_HEIGHT + scene->height + tray_height (scene) + legend_height (scene)
            + 2 * MARGIN;
}

/* The draw_ functions draw around x = 0, from y = 0 down. */
static void
draw_line (cairo_t *cr, const char *text, PzColour colour, double size, double width)
{
  cairo_save (cr);
  cairo_translate (cr, 0, (LINE_HEIGHT - MARGIN) * UNIT / 2);
  pz_pen_set_colour (cr, colour);
  pz_pen_write (cr, text, size * UNIT, width * UNIT);
  cairo_restore (cr);
}

/* PDF viewers snap fills to pixels, and so lose the thin gaps between square cells. */
static void
rule_grid (cairo_t *cr, const PzScene *scene, const PzStyle *style)
{
  for (guint row = 1; row < scene->height; row++)
    {
      cairo_move_to (cr, 0, row * UNIT);
      cairo_rel_line_to (cr, scene->width * UNIT, 0);
    }
  for (guint column = 1; column < scene->width; column++)
    {
      cairo_move_to (cr, column * UNIT, 0);
      cairo_rel_line_to (cr, 0, scene->height * UNIT);
    }
  pz_pen_set_colour (cr, style->backing);
  cairo_set_line_width (cr, 2 * style->gap * UNIT);
  cairo_stroke (cr);
}

static void
draw_board (cairo_t *cr, const PzScene *scene, const PzStyle *style)
{
  const double reach = (PZ_HALO_CELLS - 1) * UNIT / 2;

  cairo_save (cr);
  cairo_translate (cr, -UNIT * scene->width / 2, 0);
  pz_draw_backing (cr, scene, style, UNIT);
  for (guint row = 0; row < scene->height; row++)
    for (guint column = 0; column < scene->width; column++)
      {
        cairo_save (cr);
        cairo_translate (cr, column * UNIT, row * UNIT);
        pz_draw_cell (cr, &scene->cells[row * scene->width + column], style, UNIT);
        cairo_restore (cr);
      }
  if (scene->framed)
    rule_grid (cr, scene, style);
  for (guint row = 0; row < scene->height; row++)
    for (guint column = 0; column < scene->width; column++)
      if (pz_scene_cell_has_halo (&scene->cells[row * scene->width + column], style))
        {
          cairo_save (cr);
          cairo_translate (cr, column * UNIT - reach, row * UNIT - reach);
          pz_draw_halo (cr, style, UNIT);
          cairo_restore (cr);
        }
  cairo_restore (cr);
}

static void
draw_tray (cairo_t *cr, const PzScene *scene, const PzStyle *style)
{
  const guint most = (scene->tray->len + tray_rows (scene) - 1) / tray_rows (scene);

  for (guint i = 0; i < scene->tray->len; i++)
    {
      const guint row = i / most;
      const guint in_row = MIN (most, scene->tray->len - row * most);
      const double x = (i % most - in_row / 2.0) * TILE_PITCH + (TILE_PITCH - TILE_SIZE) / 2;

      cairo_save (cr);
      cairo_translate (cr, x * UNIT, row * TILE_PITCH * UNIT);
      pz_draw_cell (cr, &g_array_index (scene->tray, PzSceneTile, i).scene_cell, style,
                    TILE_SIZE * UNIT);
      cairo_restore (cr);
    }
}

static void
draw_legend (cairo_t *cr, const PzScene *scene, const PzStyle *style, double width)
{
  g_auto (GStrv) lines = split_lines (scene->legend);

  for (guint i = 0; lines[i] != NULL; i++)
    {
      draw_line (cr, lines[i], style->text, NOTE_SIZE, width);
      cairo_translate (cr, 0, LEGEND_PITCH * UNIT);
    }
}

void
pz_figure_draw (cairo_t *cr, const PzScene *scene, const PzStyle *style, double size)
{
  const double width = inner_width (scene);

  cairo_save (cr);
  cairo_scale (cr, size / UNIT, size / UNIT);
  cairo_translate (cr, (width / 2 + MARGIN) * UNIT, MARGIN * UNIT);
  if (scene->banner != NULL)
    {
      draw_line (cr, scene->banner, style->accent, BANNER_SIZE, width);
      cairo_translate (cr, 0, LINE_HEIGHT * UNIT);
    }
  if (scene->note != NULL)
    {
      draw_line (cr, scene->note, style->text, NOTE_SIZE, width);
      cairo_translate (cr, 0, LINE_HEIGHT * UNIT);
    }
  draw_board (cr, scene, style);
  cairo_translate (cr, 0, (scene->height + TRAY_GAP) * UNIT);
  if (tray_rows (scene) > 0)
    draw_tray (cr, scene, style);
  cairo_translate (cr, 0, (tray_height (scene) - TRAY_GAP + LEGEND_GAP) * UNIT);
  draw_legend (cr, scene, style, width);
  cairo_restore (cr);
}
