/* Every plate on one sheet, in rows, with cells of one size. A lone plate has no caption. */
#pragma once

#include "render/plate.h"

/* In cells. */
void pz_sheet_measure (const GArray *plates, double *width, double *height);

/* Draws from the origin with cells @size across, until cancelled. */
void pz_sheet_draw (cairo_t *cr, const GArray *plates, double size, GCancellable *cancellable);
