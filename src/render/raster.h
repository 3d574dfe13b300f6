/* The cells of a scene as pixels, fast enough to follow the pointer. */
#pragma once

#include "render/pen.h"

/* Keeps a sprite of each scene cell that it has drawn, for as long as the style and size stay the
 * same. */
typedef struct PzRaster PzRaster;

PzRaster *pz_raster_new (void);
void pz_raster_free (PzRaster *raster);

/* A new, opaque image of @view, where cells are @size pixels across and the first is at the origin.
 * Cells outside the view cost nothing. */
cairo_surface_t *pz_raster_draw (PzRaster *raster, const PzScene *scene, const PzStyle *style,
                                 int size, const cairo_rectangle_int_t *view);

/* A new, square image with the whole board in its middle. It is @side pixels across, or as many
 * more as give each cell a whole number of them. */
cairo_surface_t *pz_raster_thumbnail (const PzScene *scene, const PzStyle *style, int side);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzRaster, pz_raster_free)
