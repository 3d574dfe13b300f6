/* Edits that suit every kind. Each returns a new reference to a puzzle, which equals the one given
 * where nothing is to be done or the board would leave its kind's limits. */
#pragma once

#include "core/puzzle.h"

/* A rectangle of cells; empty where its width is 0. */
typedef struct
{
  guint row;
  guint column;
  guint width;
  guint height;
} PzRegion;

PzRegion pz_region_whole (const PzGrid *grid);
PzRegion pz_region_between (const PzGrid *grid, PzCell corner, PzCell opposite);

/* What is left within the rows and columns of @margin; all of a grid that holds nothing else. */
PzRegion pz_region_inside_margin (const PzGrid *grid, PzToken margin);

gboolean pz_region_contains (PzRegion region, const PzGrid *grid, PzCell cell);

/* @region moved as far towards its goal as the edges of @grid allow. */
PzRegion pz_region_nudge (PzRegion region, const PzGrid *grid, int down, int right);

/* A new array of the PzCell on a straight line, with both its ends. */
GArray *pz_cells_on_line (const PzGrid *grid, PzCell from, PzCell to);

/* The top left corner stays. */
PzPuzzle *pz_edit_resize (const PzPuzzle *puzzle, guint width, guint height);

/* What leaves by one edge comes back by the other, so that nothing is lost. */
PzPuzzle *pz_edit_shift (const PzPuzzle *puzzle, int down, int right);

/* The new row or column is empty, and has the index given. */
PzPuzzle *pz_edit_insert_row (const PzPuzzle *puzzle, guint row);
PzPuzzle *pz_edit_insert_column (const PzPuzzle *puzzle, guint column);
PzPuzzle *pz_edit_delete_row (const PzPuzzle *puzzle, guint row);
PzPuzzle *pz_edit_delete_column (const PzPuzzle *puzzle, guint column);

/* Takes off the empty rows and columns around the drawing, if there is one. */
PzPuzzle *pz_edit_trim (const PzPuzzle *puzzle);

/* These take regions that lie on the board. The copy is a puzzle of the region's size; a move
 * is a copy, pasted on what clearing leaves. */
PzPuzzle *pz_edit_copy (const PzPuzzle *puzzle, PzRegion region);
PzPuzzle *pz_edit_clear (const PzPuzzle *puzzle, PzRegion region);

/* Lays @piece, a puzzle of the same kind, with its top left corner at @cell. The board grows to
 * hold it; at the kind's limit, the piece moves back instead. @landed is where it lies. */
PzPuzzle *pz_edit_paste (const PzPuzzle *puzzle, const PzPuzzle *piece, PzCell cell,
                         PzRegion *landed);

/* The stored solution, or else the grid: what an edit must carry along with the grid. */
static inline const PzGrid *
pz_edit_answer (const PzPuzzle *puzzle)
{
  return puzzle->solution != NULL ? puzzle->solution : puzzle->grid;
}
