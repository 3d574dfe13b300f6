/* A pack as a PNG, SVG or PDF file, in the paper style. */
#pragma once

#include <gio/gio.h>

#include "core/pack.h"
#include "core/report.h"
#include "render/picture-settings.h"

/* Finds the type that the ending of @file_name asks for. */
gboolean pz_picture_type_for_name (const char *file_name, PzPictureType *type);

/* Whether @pack can be drawn so: it has a board, and not too many. Ask before seeking answers. */
gboolean pz_picture_fits (const PzPack *pack, const PzPictureSettings *settings, GError **error);

/* The file's contents. @reports holds a PzReport for each board. It, or any of them, may be NULL if
 * no answers are drawn. It may run on any thread. */
GBytes *pz_picture_draw (const PzPack *pack, const GPtrArray *reports,
                         const PzPictureSettings *settings, GCancellable *cancellable,
                         GError **error);
