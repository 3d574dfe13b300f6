#include "render/notes.h"

#include <math.h>

/* In pixels. In a smaller cell, only a decisive note shows, as a dot. */
#define LEAST_FOR_NOTES 24
#define LEAST_FOR_FACTS 8

/* Proportions, in cells. */
#define SLOT_SIDE 0.3
#define NOTE_SIZE 0.2
#define LEAST_NOTE_PIXELS 8
#define BULB_RADIUS 0.14
#define DOT_RADIUS 0.045
#define CROSS_REACH 0.05
#define SPARE_RADIUS 0.3
#define LOCK_SIZE 0.075
#define LINE_WIDTH 0.025

/* How much of a colour shows. */
#define QUIET 0.6

static void
set_quiet_colour (cairo_t *cr, PzColour colour)
{
  pz_pen_set_colour (cr, pz_colour_mix (colour & ~(PzColour) G_MAXUINT8, colour, QUIET));
}

/* What holds in every solution is solid, and what holds only at par is an outline. */
static void
draw_forced (cairo_t *cr, PzFacts facts, const PzStyle *style, double size)
{
  const gboolean is_certain = facts & (PZ_FACT_ALWAYS | PZ_FACT_NEVER);

  if (facts & (PZ_FACT_ALWAYS | PZ_FACT_ALWAYS_AT_BEST))
    {
      pz_pen_set_colour (cr, style->accent);
      pz_pen_circle (cr, 0, 0, size * BULB_RADIUS);
    }
  else
    set_quiet_colour (cr, style->text);

  if (facts & PZ_FACT_NEVER)
    pz_pen_circle (cr, 0, 0, MAX (1, size * DOT_RADIUS));
  else if (facts & PZ_FACT_NEVER_AT_BEST)
    pz_pen_cross (cr, 0, 0, size * CROSS_REACH);
  (is_certain ? cairo_fill : cairo_stroke) (cr);
}

static void
draw_spare (cairo_t *cr, const PzStyle *style, double size)
{
  const double dash = size * SPARE_RADIUS * G_PI / 10;

  pz_pen_set_colour (cr, style->tones[PZ_TONE_NEUTRAL]);
  pz_pen_circle (cr, 0, 0, size * SPARE_RADIUS);
  cairo_set_dash (cr, &dash, 1, 0);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
}

/* A padlock at the left edge, between the two rows of notes. */
static void
draw_lock (cairo_t *cr, const PzStyle *style, double size)
{
  const double unit = size * LOCK_SIZE;
  const double x = 2 * unit - size / 2;

  pz_pen_set_colour (cr, style->tones[PZ_TONE_NEUTRAL]);
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, -unit / 2, unit * 0.65, G_PI, 0);
  cairo_stroke (cr);
  pz_pen_rounded_box (cr, &(cairo_rectangle_t){ x - unit, -unit / 2, 2 * unit, 1.6 * unit },
                      unit / 4);
  cairo_fill (cr);
}

static void
draw_text (cairo_t *cr, const PzNoteText *note, guint slot, const PzStyle *style, double size)
{
  const double side = size * SLOT_SIDE;

  cairo_save (cr);
  cairo_translate (cr, ((int) (slot % PZ_NOTES_IN_ROW) - 1) * side,
                   slot < PZ_NOTES_IN_ROW ? -side : side);
  (note->style == PZ_NOTE_OFFER ? set_quiet_colour : pz_pen_set_colour) (cr, style->text);
  if (note->style == PZ_NOTE_DECISIVE)
    {
      pz_pen_set_colour (cr, style->tones[PZ_TONE_GOOD]);
      pz_pen_rounded_box (cr, &(cairo_rectangle_t){ -side / 2, -side / 2, side, side }, side / 3);
      cairo_fill (cr);
      pz_pen_set_colour (cr, style->backdrop);
    }
  if (size >= LEAST_FOR_NOTES)
    pz_pen_write (cr, note->text, MAX (LEAST_NOTE_PIXELS, round (size * NOTE_SIZE)), side * 0.9);
  cairo_restore (cr);
}

gboolean
pz_notes_take_room (const PzSceneCell *scene_cell, double size)
{
  for (guint slot = 0; size >= LEAST_FOR_NOTES && slot < PZ_NOTE_SLOTS; slot++)
    if (scene_cell->notes[slot].text[0] != '\0')
      return TRUE;
  return FALSE;
}

void
pz_draw_notes (cairo_t *cr, const PzSceneCell *scene_cell, const PzStyle *style, double size)
{
  if (size < LEAST_FOR_FACTS
      || (scene_cell->facts == 0 && scene_cell->background == PZ_BACKGROUND_FLOOR))
    return;

  cairo_set_line_width (cr, MAX (1, size * LINE_WIDTH));
  if (scene_cell->background == PZ_BACKGROUND_FLOOR && scene_cell->piece == PZ_PIECE_NONE
      && scene_cell->light == 0)
    draw_forced (cr, scene_cell->facts, style, size);
  if (scene_cell->facts & PZ_FACT_SPARE)
    draw_spare (cr, style, size);
  if (scene_cell->facts & PZ_FACT_LOCKED)
    draw_lock (cr, style, size);
  for (guint slot = 0; slot < PZ_NOTE_SLOTS; slot++)
    if (scene_cell->notes[slot].text[0] != '\0')
      draw_text (cr, &scene_cell->notes[slot], slot, style, size);
}

guint
pz_note_slot_at (double size, double x, double y)
{
  const guint column = (guint) CLAMP (x / size * PZ_NOTES_IN_ROW, 0, PZ_NOTES_IN_ROW - 1);

  if (size < LEAST_FOR_NOTES || fabs (y / size - 0.5) < SLOT_SIDE / 2)
    return PZ_NOTE_SLOTS;
  return y < size / 2 ? column : PZ_NOTES_IN_ROW + column;
}
