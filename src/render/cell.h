/* One cell or tile. Lengths are rounded to whole units, so it is crisp where those are pixels. */
#pragma once

#include "render/pen.h"

/* How many cells across the halo of a bulb is. */
#define PZ_HALO_CELLS 3

/* Draws @scene_cell in the square from the origin to (@size, @size), and nothing outside it. */
void pz_draw_cell (cairo_t *cr, const PzSceneCell *scene_cell, const PzStyle *style, double size);

/* Draws the halo of a bulb in the square from the origin that is PZ_HALO_CELLS cells across. */
void pz_draw_halo (cairo_t *cr, const PzStyle *style, double size);

/* Draws the backing under a framed scene whose first cell is at the origin. */
void pz_draw_backing (cairo_t *cr, const PzScene *scene, const PzStyle *style, double size);

static inline gboolean
pz_scene_cell_has_halo (const PzSceneCell *scene_cell, const PzStyle *style)
{
  return style->halo != 0 && scene_cell->piece == PZ_PIECE_BULB
         && scene_cell->status != PZ_CELL_STATUS_BROKEN;
}
