/* Where the keyboard is on the selected board, and which cells are selected. It always lies on
 * the board, whatever becomes of that.
 *
 * Signal "changed": it moved, or the selection changed. */
#pragma once

#include "core/edit.h"
#include "editor/document.h"

#define PZ_TYPE_CURSOR (pz_cursor_get_type ())
G_DECLARE_FINAL_TYPE (PzCursor, pz_cursor, PZ, CURSOR, GObject)

PzCursor *pz_cursor_new (PzDocument *document);

/* The cursor's own cell, as an index and as a region. */
PzCell pz_cursor_get_cell (PzCursor *self);
PzRegion pz_cursor_get_place (PzCursor *self);

gboolean pz_cursor_has_selection (PzCursor *self);

/* What a command works on: the selection, or else the cursor's cell. */
PzRegion pz_cursor_get_target (PzCursor *self);

/* Moving drops the selection; extending stretches it from where it began. */
void pz_cursor_move (PzCursor *self, PzCell cell);
void pz_cursor_extend (PzCursor *self, PzCell cell);
void pz_cursor_select (PzCursor *self, PzRegion region);

/* These edit the board, and select the cells where they land. What those cells cover comes back
 * when they are carried further. */
void pz_cursor_paste (PzCursor *self, const PzPuzzle *piece);
void pz_cursor_carry (PzCursor *self, int down, int right, const char *gesture);
