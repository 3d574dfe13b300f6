/* Every figure on one sheet, in rows, with cells of one size. A lone figure has no caption. */
#pragma once

#include "render/captioned-figure.h"

/* In cells. */
void pz_sheet_measure (const GArray *figures, double *width, double *height);

/* Draws from the origin with cells @size across, until cancelled. */
void pz_sheet_draw (cairo_t *cr, const GArray *figures, double size, GCancellable *cancellable);
