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
} Context;

static double
whole (const Context *context, double cells)
{
  return MAX (1, round (context->size * cells));
}

/* Traces the cell's face, drawn in by @inset. Small cells share one line between neighbours. */
static void
trace_face (const Context *context, double inset)
{
  const gboolean trimmed = context->size >= LEAST_FOR_TRIM;
  const double before = trimmed ? whole (context, context->style->gap) : 0;
  const double after = trimmed ? before : (context->size >= LEAST_FOR_GAP);
  const double start = before + inset - context->size / 2;
  const double side = context->size - before - after - 2 * inset;

  pz_pen_rounded_box (context->cr, &(cairo_rectangle_t){ start, start, side, side },
                      trimmed ? context->size * context->style->rounding - inset : 0);
}

static void
outline_face (const Context *context, PzColour colour, double width, gboolean dashed)
{
  const double dash = whole (context, DASH_LENGTH);

  trace_face (context, width / 2);
  pz_pen_set_colour (context->cr, colour);
  cairo_set_line_width (context->cr, width);
  cairo_set_dash (context->cr, &dash, dashed && context->size >= LEAST_FOR_TRIM ? 1 : 0, 0);
  cairo_stroke (context->cr);
  cairo_set_dash (context->cr, NULL, 0, 0);
}

static void
draw_background (const Context *context)
{
  const PzSceneCell *scene_cell = context->scene_cell;
  const PzStyle *style = context->style;
  const PzBackgroundStyle *background = &style->backgrounds[scene_cell->background];
  const double nearness = (scene_cell->light - 1.0) / (PZ_FULL_LIGHT - 1);

  if (scene_cell->light > 0)
    pz_pen_set_colour (
        context->cr, pz_colour_mix (style->far_light, style->near_light, pow (nearness, FALLOFF)));
  else
    pz_pen_set_gradient (context->cr, background->top, background->bottom, context->size / 2);
  trace_face (context, 0);
  cairo_fill (context->cr);

  if (background->edge != 0)
    outline_face (context, background->edge, whole (context, EDGE_WIDTH),
                  scene_cell->background == PZ_BACKGROUND_SLOT
                      && !(scene_cell->facts & PZ_FACT_ALWAYS));
}

static void
draw_hatching (const Context *context)
{
  cairo_t *cr = context->cr;

  cairo_save (cr);
  trace_face (context, 0);
  cairo_clip (cr);
  for (int line = 1 - HATCH_LINES; line < HATCH_LINES; line++)
    {
      cairo_move_to (cr, context->size * line / HATCH_LINES - context->size, context->size);
      cairo_rel_line_to (cr, 2 * context->size, -2 * context->size);
    }
  pz_pen_set_colour (cr, context->style->hatching);
  cairo_set_line_width (cr, whole (context, EDGE_WIDTH));
  cairo_stroke (cr);
  cairo_restore (cr);
}

/* Drawn to the scale of its glass, whose radius is 1. A bulb that clashes is crossed out. */
static void
draw_bulb (const Context *context)
{
  cairo_t *cr = context->cr;
  const gboolean clashes = context->scene_cell->status == PZ_CELL_STATUS_BROKEN;

  cairo_save (cr);
  cairo_scale (cr, context->size * GLASS_RADIUS, context->size * GLASS_RADIUS);
  cairo_translate (cr, 0, -0.4);
  cairo_set_line_width (cr, clashes ? 0.16 : 0.11);

  cairo_arc (cr, 0, 0, 1, 0.78 * G_PI, 0.22 * G_PI);
  cairo_curve_to (cr, 0.6, 0.85, 0.46, 1, 0.44, 1.25);
  cairo_line_to (cr, -0.44, 1.25);
  cairo_curve_to (cr, -0.46, 1, -0.6, 0.85, -0.77, 0.64);
  cairo_close_path (cr);
  pz_pen_set_colour (cr, clashes ? context->style->tones[PZ_TONE_ERROR] : context->style->glass);
  cairo_fill_preserve (cr);
  pz_pen_set_colour (cr, context->style->socket);
  if (clashes)
    pz_pen_cross (cr, 0, 0, 0.4);
  cairo_stroke (cr);

  pz_pen_rounded_box (cr, &(cairo_rectangle_t){ -0.44, 1.32, 0.88, 0.5 }, 0.2);
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
draw_dot (const Context *context)
{
  pz_pen_set_colour (context->cr,
                     context->scene_cell->light > 0
                         ? context->style->socket
                         : context->style->backgrounds[context->scene_cell->background].ink);
  pz_pen_circle (context->cr, 0, 0, whole (context, DOT_RADIUS));
  cairo_fill (context->cr);
}

/* Fonts make + − × ÷ = much smaller than digits. */
static double
label_size (const Context *context)
{
  const gunichar first = g_utf8_get_char (context->scene_cell->label);

  if (context->size < LEAST_FOR_TRIM)
    return SMALL_LABEL_SIZE;
  if (pz_notes_take_room (context->scene_cell, context->size))
    return LABEL_SIZE_AMONG_NOTES;
  if (first != '|' && g_unichar_type (first) == G_UNICODE_MATH_SYMBOL)
    return SIGN_SIZE;
  return context->size < LEAST_FOR_PADDING ? TIGHT_LABEL_SIZE : LABEL_SIZE;
}

/* A clue that is met gets a ring, and one that is broken a stroke through it. */
static void
draw_label (const Context *context)
{
  cairo_t *cr = context->cr;
  const PzSceneCell *scene_cell = context->scene_cell;
  const gboolean trimmed = context->size >= LEAST_FOR_TRIM;
  const double reach = context->size * RING_RADIUS;

  pz_pen_set_colour (cr, context->style->backgrounds[scene_cell->background].ink);
  if (scene_cell->status == PZ_CELL_STATUS_MET && context->style->met != 0)
    {
      pz_pen_set_colour (cr, context->style->met);
      if (trimmed)
        pz_pen_circle (cr, 0, 0, reach);
    }
  else if (scene_cell->status == PZ_CELL_STATUS_BROKEN)
    {
      pz_pen_set_colour (cr, context->style->tones[PZ_TONE_ERROR]);
      cairo_move_to (cr, -reach, reach);
      cairo_line_to (cr, reach, -reach);
    }
  cairo_set_line_width (cr, whole (context, EDGE_WIDTH));
  cairo_stroke (cr);
  pz_pen_write (cr, scene_cell->label, whole (context, label_size (context)),
                context->size * LABEL_WIDTH);
}

/* A tick, an exclamation mark or a cross in the corner says what the mark's colour does. */
static void
draw_badge (const Context *context)
{
  cairo_t *cr = context->cr;
  const double radius = context->size * BADGE_RADIUS;
  const double corner = context->size / 2 - radius;

  cairo_translate (cr, corner, -corner);
  cairo_scale (cr, radius, radius);
  pz_pen_circle (cr, 0, 0, 1);
  cairo_fill (cr);

  if (context->scene_cell->tone == PZ_TONE_GOOD)
    {
      cairo_move_to (cr, -0.45, 0.05);
      cairo_line_to (cr, -0.1, 0.4);
      cairo_line_to (cr, 0.45, -0.3);
    }
  else if (context->scene_cell->tone == PZ_TONE_WARNING)
    {
      cairo_move_to (cr, 0, -0.5);
      cairo_line_to (cr, 0, 0.05);
      cairo_move_to (cr, 0, 0.5);
      cairo_close_path (cr);
    }
  else
    pz_pen_cross (cr, 0, 0, 0.35);
  pz_pen_set_colour (cr, context->style->backdrop);
  cairo_set_line_width (cr, 0.28);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_stroke (cr);
}

static void
draw_mark (const Context *context)
{
  const PzColour colour = context->style->tones[context->scene_cell->tone];
  const gboolean trimmed = context->size >= LEAST_FOR_TRIM;
  const gboolean quiet = context->scene_cell->mark == PZ_MARK_REASON;
  const double width = whole (context, quiet ? MARK_WIDTH * 2 / 3 : MARK_WIDTH);

  /* A dark lining keeps the mark clear of amber light. */
  if (trimmed)
    outline_face (context, context->style->backdrop, width + whole (context, EDGE_WIDTH), FALSE);
  outline_face (context, colour, width, quiet);
  if (trimmed && context->scene_cell->tone != PZ_TONE_NEUTRAL)
    draw_badge (context);
}

void
pz_draw_cell (cairo_t *cr, const PzSceneCell *scene_cell, const PzStyle *style, double size)
{
  const Context context = { cr, scene_cell, style, size };

  cairo_save (cr);
  cairo_translate (cr, size / 2, size / 2);
  if (scene_cell->background != PZ_BACKGROUND_NONE)
    draw_background (&context);
  if (scene_cell->shaded)
    draw_hatching (&context);
  if (scene_cell->piece == PZ_PIECE_BULB)
    draw_bulb (&context);
  if (scene_cell->piece == PZ_PIECE_DOT)
    draw_dot (&context);
  if (scene_cell->label[0] != '\0' && size >= LEAST_FOR_TEXT)
    draw_label (&context);
  pz_draw_notes (cr, scene_cell, style, size);
  if (scene_cell->mark != PZ_MARK_NONE)
    draw_mark (&context);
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
