#include "render/cell.h"

#include <math.h>

#include "render/notes.h"

/* As cells shrink, details go in this order. Sizes are in pixels. */
#define LEAST_FOR_PADDING 30
#define LEAST_FOR_TRIM 20
#define LEAST_FOR_TEXT 8
#define LEAST_FOR_GAP 4

/* Proportions, in cells. */
#define EDGE_WIDTH 0.025
#define DASH_LENGTH 0.09
#define MARK_WIDTH 0.06
#define LABEL_SIZE 0.52
#define TIGHT_LABEL_SIZE 0.62
#define LABEL_SIZE_AMONG_NOTES 0.38
#define SIGN_SIZE 0.68
#define SMALL_LABEL_SIZE 0.8
#define LABEL_WIDTH 0.74
#define RING_RADIUS 0.35
#define DOT_RADIUS 0.09
#define BADGE_RADIUS 0.15
#define GLASS_RADIUS 0.235

#define HATCH_LINES 4
#define FALLOFF 2.5 /* how steeply light fades along a run */

/* What every stroke of one cell needs. The origin is at the cell's centre. */
typedef struct
{
  cairo_t *cr;
  const PzSceneCell *scene_cell;
  const PzStyle *style;
  double size;
} Easel;

static double
whole (const Easel *easel, double cells)
{
  return MAX (1, round (easel->size * cells));
}

/* Traces the cell's face, drawn in by @inset. Small cells share one line between neighbours. */
static void
trace_face (const Easel *easel, double inset)
{
  const gboolean trimmed = easel->size >= LEAST_FOR_TRIM;
  const double before = trimmed ? whole (easel, easel->style->gap) : 0;
  const double after = trimmed ? before : (easel->size >= LEAST_FOR_GAP);
  const double start = before + inset - easel->size / 2;
  const double side = easel->size - before - after - 2 * inset;

  pz_pen_rounded_box (easel->cr, &(cairo_rectangle_t){ start, start, side, side },
                      trimmed ? easel->size * easel->style->rounding - inset : 0);
}

static void
outline_face (const Easel *easel, PzColour colour, double width, gboolean dashed)
{
  const double dash = whole (easel, DASH_LENGTH);

  trace_face (easel, width / 2);
  pz_pen_set_colour (easel->cr, colour);
  cairo_set_line_width (easel->cr, width);
  cairo_set_dash (easel->cr, &dash, dashed && easel->size >= LEAST_FOR_TRIM ? 1 : 0, 0);
  cairo_stroke (easel->cr);
  cairo_set_dash (easel->cr, NULL, 0, 0);
}

static void
draw_background (const Easel *easel)
{
  const PzSceneCell *scene_cell = easel->scene_cell;
  const PzStyle *style = easel->style;
  const PzBackgroundStyle *background = &style->backgrounds[scene_cell->background];
  const double nearness = (scene_cell->light - 1.0) / (PZ_FULL_LIGHT - 1);

  if (scene_cell->light > 0)
    pz_pen_set_colour (
        easel->cr, pz_colour_mix (style->far_light, style->near_light, pow (nearness, FALLOFF)));
  else
    pz_pen_set_gradient (easel->cr, background->top, background->bottom, easel->size / 2);
  trace_face (easel, 0);
  cairo_fill (easel->cr);

  if (background->edge != 0)
    outline_face (easel, background->edge, whole (easel, EDGE_WIDTH),
                  scene_cell->background == PZ_BACKGROUND_SLOT
                      && !(scene_cell->facts & PZ_FACT_ALWAYS));
}

static void
draw_hatching (const Easel *easel)
{
  cairo_t *cr = easel->cr;

  cairo_save (cr);
  trace_face (easel, 0);
  cairo_clip (cr);
  for (int line = 1 - HATCH_LINES; line < HATCH_LINES; line++)
    {
      cairo_move_to (cr, easel->size * line / HATCH_LINES - easel->size, easel->size);
      cairo_rel_line_to (cr, 2 * easel->size, -2 * easel->size);
    }
  pz_pen_set_colour (cr, easel->style->hatching);
  cairo_set_line_width (cr, whole (easel, EDGE_WIDTH));
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
trace_cross (cairo_t *cr, double x, double y, double reach)
{
  cairo_move_to (cr, x - reach, y - reach);
  cairo_line_to (cr, x + reach, y + reach);
  cairo_move_to (cr, x + reach, y - reach);
  cairo_line_to (cr, x - reach, y + reach);
}

/* Drawn to the scale of its glass, whose radius is 1. A bulb that clashes is crossed out. */
static void
draw_bulb (const Easel *easel)
{
  cairo_t *cr = easel->cr;
  const gboolean clashes = easel->scene_cell->status == PZ_CELL_STATUS_BROKEN;

  cairo_save (cr);
  cairo_scale (cr, easel->size * GLASS_RADIUS, easel->size * GLASS_RADIUS);
  cairo_translate (cr, 0, -0.4);
  cairo_set_line_width (cr, clashes ? 0.16 : 0.11);

  cairo_arc (cr, 0, 0, 1, 0.78 * G_PI, 0.22 * G_PI);
  cairo_curve_to (cr, 0.6, 0.85, 0.46, 1, 0.44, 1.25);
  cairo_line_to (cr, -0.44, 1.25);
  cairo_curve_to (cr, -0.46, 1, -0.6, 0.85, -0.77, 0.64);
  cairo_close_path (cr);
  pz_pen_set_colour (cr, clashes ? easel->style->tones[PZ_TONE_ERROR] : easel->style->glass);
  cairo_fill_preserve (cr);
  pz_pen_set_colour (cr, easel->style->socket);
  if (clashes)
    trace_cross (cr, 0, 0, 0.4);
  cairo_stroke (cr);

  pz_pen_rounded_box (cr, &(cairo_rectangle_t){ -0.44, 1.32, 0.88, 0.5 }, 0.2);
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
draw_dot (const Easel *easel)
{
  pz_pen_set_colour (easel->cr, easel->scene_cell->light > 0
                                    ? easel->style->socket
                                    : easel->style->backgrounds[easel->scene_cell->background].ink);
  pz_pen_circle (easel->cr, 0, 0, whole (easel, DOT_RADIUS));
  cairo_fill (easel->cr);
}

/* Fonts make + − × ÷ = much smaller than digits. */
static double
label_size (const Easel *easel)
{
  const gunichar first = g_utf8_get_char (easel->scene_cell->label);

  if (easel->size < LEAST_FOR_TRIM)
    return SMALL_LABEL_SIZE;
  if (pz_notes_take_room (easel->scene_cell, easel->size))
    return LABEL_SIZE_AMONG_NOTES;
  if (first != '|' && g_unichar_type (first) == G_UNICODE_MATH_SYMBOL)
    return SIGN_SIZE;
  return easel->size < LEAST_FOR_PADDING ? TIGHT_LABEL_SIZE : LABEL_SIZE;
}

/* A clue that is met gets a ring, and one that is broken a stroke through it. */
static void
draw_label (const Easel *easel)
{
  cairo_t *cr = easel->cr;
  const PzSceneCell *scene_cell = easel->scene_cell;
  const gboolean trimmed = easel->size >= LEAST_FOR_TRIM;
  const double reach = easel->size * RING_RADIUS;

  pz_pen_set_colour (cr, easel->style->backgrounds[scene_cell->background].ink);
  if (scene_cell->status == PZ_CELL_STATUS_MET && easel->style->met != 0)
    {
      pz_pen_set_colour (cr, easel->style->met);
      if (trimmed)
        pz_pen_circle (cr, 0, 0, reach);
    }
  else if (scene_cell->status == PZ_CELL_STATUS_BROKEN)
    {
      pz_pen_set_colour (cr, easel->style->tones[PZ_TONE_ERROR]);
      cairo_move_to (cr, -reach, reach);
      cairo_line_to (cr, reach, -reach);
    }
  cairo_set_line_width (cr, whole (easel, EDGE_WIDTH));
  cairo_stroke (cr);
  pz_pen_write (cr, scene_cell->label, whole (easel, label_size (easel)),
                easel->size * LABEL_WIDTH);
}

/* A tick, an exclamation mark or a cross in the corner says what the mark's colour does. */
static void
draw_badge (const Easel *easel)
{
  cairo_t *cr = easel->cr;
  const double radius = easel->size * BADGE_RADIUS;
  const double corner = easel->size / 2 - radius;

  cairo_translate (cr, corner, -corner);
  cairo_scale (cr, radius, radius);
  pz_pen_circle (cr, 0, 0, 1);
  cairo_fill (cr);

  if (easel->scene_cell->tone == PZ_TONE_GOOD)
    {
      cairo_move_to (cr, -0.45, 0.05);
      cairo_line_to (cr, -0.1, 0.4);
      cairo_line_to (cr, 0.45, -0.3);
    }
  else if (easel->scene_cell->tone == PZ_TONE_WARNING)
    {
      cairo_move_to (cr, 0, -0.5);
      cairo_line_to (cr, 0, 0.05);
      cairo_move_to (cr, 0, 0.5);
      cairo_close_path (cr);
    }
  else
    trace_cross (cr, 0, 0, 0.35);
  pz_pen_set_colour (cr, easel->style->backdrop);
  cairo_set_line_width (cr, 0.28);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_stroke (cr);
}

static void
draw_mark (const Easel *easel)
{
  const PzColour colour = easel->style->tones[easel->scene_cell->tone];
  const gboolean trimmed = easel->size >= LEAST_FOR_TRIM;
  const gboolean quiet = easel->scene_cell->mark == PZ_MARK_REASON;
  const double width = whole (easel, quiet ? MARK_WIDTH * 2 / 3 : MARK_WIDTH);

  /* A dark lining keeps the mark clear of amber light. */
  if (trimmed)
    outline_face (easel, easel->style->backdrop, width + whole (easel, EDGE_WIDTH), FALSE);
  outline_face (easel, colour, width, quiet);
  if (trimmed && easel->scene_cell->tone != PZ_TONE_NEUTRAL)
    draw_badge (easel);
}

void
pz_draw_cell (cairo_t *cr, const PzSceneCell *scene_cell, const PzStyle *style, double size)
{
  const Easel easel = { cr, scene_cell, style, size };

  cairo_save (cr);
  cairo_translate (cr, size / 2, size / 2);
  if (scene_cell->background != PZ_BACKGROUND_NONE)
    draw_background (&easel);
  if (scene_cell->shaded)
    draw_hatching (&easel);
  if (scene_cell->piece == PZ_PIECE_BULB)
    draw_bulb (&easel);
  if (scene_cell->piece == PZ_PIECE_DOT)
    draw_dot (&easel);
  if (scene_cell->label[0] != '\0' && size >= LEAST_FOR_TEXT)
    draw_label (&easel);
  pz_draw_notes (cr, scene_cell, style, size);
  if (scene_cell->mark != PZ_MARK_NONE)
    draw_mark (&easel);
  cairo_restore (cr);
}

void
pz_draw_halo (cairo_t *cr, const PzStyle *style, double size)
{
  const double radius = size * PZ_HALO_CELLS / 2;

  cairo_save (cr);
  cairo_translate (cr, radius, radius);
  pz_pen_set_glow (cr, style->halo, radius);
  cairo_rectangle (cr, -radius, -radius, 2 * radius, 2 * radius);
  cairo_fill (cr);
  cairo_restore (cr);
}

void
pz_draw_backing (cairo_t *cr, const PzScene *scene, const PzStyle *style, double size)
{
  const double frame = ceil (size * style->frame);
  const cairo_rectangle_t backing = { -frame, -frame, scene->width * size + 2 * frame,
                                      scene->height * size + 2 * frame };

  if (!scene->framed)
    return;
  pz_pen_rounded_box (cr, &backing, style->rounding > 0 ? size * style->rounding + frame : 0);
  pz_pen_set_colour (cr, style->backing);
  cairo_fill (cr);
}
