/* Cairo's drawing as the contents of a PNG, SVG or PDF file. */
#pragma once

#include <gio/gio.h>

#include "render/pen.h"
#include "render/picture-settings.h"

typedef void (*PzDrawFunc) (cairo_t *cr, gconstpointer data);

/* The size is in pixels, or for a PDF in points. @title, which may be NULL, names a PDF. */
GBytes *pz_surface_record (PzPictureType type, const char *title, double width, double height,
                           PzDrawFunc draw, gconstpointer data, GCancellable *cancellable,
                           GError **error);
