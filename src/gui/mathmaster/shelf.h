/* Rows of tiles to click, and in play to drag. */
#pragma once

#include <adwaita.h>

#include "core/scene.h"

#define PZ_TYPE_MATH_SHELF (pz_math_shelf_get_type ())
G_DECLARE_FINAL_TYPE (PzMathShelf, pz_math_shelf, PZ, MATH_SHELF, AdwBin)

/* Shows @tiles, which are PzSceneTile. A click activates @action with the tile's face. */
void pz_math_shelf_show (PzMathShelf *self, const GArray *tiles, const char *action,
                         gboolean draggable);

/* Lays out the tiles on show; a narrow pane may need more rows. */
void pz_math_shelf_arrange (PzMathShelf *self, gboolean small, guint least_rows);

/* Puts @face under the pointer of @source, and returns what it carries: the face, as a guint. */
GdkContentProvider *pz_math_tile_lift (GtkDragSource *source, PzToken face);
