/* A small picture of a puzzle, drawn only when it is in view. Its size is what it is given. */
#pragma once

#include <gtk/gtk.h>

#include "core/overlay.h"

#define PZ_TYPE_THUMBNAIL (pz_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (PzThumbnail, pz_thumbnail, PZ, THUMBNAIL, GtkWidget)

/* Each takes its own references to @puzzle and an @overlay on it. Either may be NULL. */
GtkWidget *pz_thumbnail_new (int size, const PzPuzzle *puzzle, const PzOverlay *overlay);
void pz_thumbnail_show (PzThumbnail *self, const PzPuzzle *puzzle, const PzOverlay *overlay);
