/* A pack as a PNG, SVG or PDF file, in the paper style. */
#pragma once

#include <gio/gio.h>

#include "core/pack.h"
#include "core/report.h"

typedef enum
{
  PZ_PICTURE_PNG, /* these two put every board on one sheet */
  PZ_PICTURE_SVG,
  PZ_PICTURE_PDF,
  PZ_N_PICTURE_TYPES,
} PzPictureType;

typedef enum
{
  PZ_PICTURE_PUZZLES, /* with nothing that gives an answer or a decoy away */
  PZ_PICTURE_ANSWERS,
  PZ_PICTURE_PUZZLES_THEN_ANSWERS,
} PzPictureContent;

typedef enum
{
  PZ_PAPER_A4,
  PZ_PAPER_LETTER,
} PzPaper;

typedef struct
{
  PzPictureType type;
  PzPictureContent content;
  PzPaper paper; /* of a PDF */
} PzPictureSettings;

/* Finds the type that the ending of @file_name asks for. */
gboolean pz_picture_type_for_name (const char *file_name, PzPictureType *type);

/* Whether @pack can be drawn so: it has a board, and not too many. Ask before seeking answers. */
gboolean pz_picture_fits (const PzPack *pack, const PzPictureSettings *settings, GError **error);

/* The file's contents. @reports holds a PzReport for each board, and may be NULL if no answers are
 * drawn. It may run on any thread. */
GBytes *pz_picture_draw (const PzPack *pack, const GPtrArray *reports,
                         const PzPictureSettings *settings, GCancellable *cancellable,
                         GError **error);
