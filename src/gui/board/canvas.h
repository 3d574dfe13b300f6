/* Shows a scene, with the cursor on it, and zooms and scrolls. It edits nothing. */
#pragma once

#include "gui/board/cursor.h"
#include "gui/board/paint.h"

#define PZ_TYPE_CANVAS (pz_canvas_get_type ())
G_DECLARE_FINAL_TYPE (PzCanvas, pz_canvas, PZ, CANVAS, GtkWidget)

/* Call it once, before any scene is set. It takes its own reference. */
void pz_canvas_set_cursor (PzCanvas *self, PzCursor *cursor);
PzCursor *pz_canvas_get_cursor (PzCanvas *self);

/* Takes @scene, which may be NULL. One of another size is zoomed to fit. */
void pz_canvas_set_scene (PzCanvas *self, PzScene *scene);
const PzScene *pz_canvas_get_scene (PzCanvas *self);

void pz_canvas_set_heading (PzCanvas *self, PzHeading heading);

const PzCamera *pz_canvas_get_camera (PzCanvas *self);

/* Zooms around the pointer if it is on the board, else around the cursor. */
void pz_canvas_zoom (PzCanvas *self, double factor);
void pz_canvas_zoom_to_fit (PzCanvas *self);

/* Sends a ring of light across the board. */
void pz_canvas_play_highlight (PzCanvas *self);
