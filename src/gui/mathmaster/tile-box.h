/* Rows of tiles to click, and in play to drag. */
#pragma once

#include <adwaita.h>

#include "core/scene.h"

#define PZ_TYPE_MATH_TILE_BOX (pz_math_tile_box_get_type ())
G_DECLARE_FINAL_TYPE (PzMathTileBox, pz_math_tile_box, PZ, MATH_TILE_BOX, AdwBin)

/* Shows @tiles, which are PzSceneTile. A click activates @action with the tile's face. */
void pz_math_tile_box_show (PzMathTileBox *self, const GArray *tiles, const char *action,
                            gboolean draggable);

/* Lays out the tiles on show; a narrow pane may need more rows. */
void pz_math_tile_box_arrange (PzMathTileBox *self, gboolean small, guint least_rows);

/* Puts @face under the pointer of @source, and returns what it carries: the face, as a guint. */
GdkContentProvider *pz_math_tile_begin_drag (GtkDragSource *source, PzToken face);
