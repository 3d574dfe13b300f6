/* What the layers pencil into a cell. */
#pragma once

#include "render/pen.h"

/* Draws the facts and notes of @scene_cell, whose centre is the origin. */
void pz_draw_notes (cairo_t *cr, const PzSceneCell *scene_cell, const PzStyle *style, double size);

/* The slot that is drawn at a point, given from the cell's corner; PZ_NOTE_SLOTS if none is. */
guint pz_note_slot_at (double size, double x, double y);

/* Whether small texts stand above or below the cell's label. */
gboolean pz_notes_take_room (const PzSceneCell *scene_cell, double size);
