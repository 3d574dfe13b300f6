/* A small picture of a puzzle, drawn only when it is in view. Its size is what it is given. */
#pragma once

#include <gtk/gtk.h>

#include "core/overlay.h"

#define PZ_TYPE_THUMBNAIL (pz_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (PzThumbnail, pz_thumbnail, PZ, THUMBNAIL, GtkWidget)

/* Takes its own reference to @puzzle, which may be NULL. */
void pz_thumbnail_set_puzzle (PzThumbnail *self, const PzPuzzle *puzzle);

/* The same for an @overlay to show on it. */
void pz_thumbnail_set_overlay (PzThumbnail *self, const PzOverlay *overlay);
