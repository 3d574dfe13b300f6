/* Scenes, and what the canvas lays over them, as GTK render nodes. */
#pragma once

#include "gui/board/camera.h"
#include "render/raster.h"

/* The way in which typing goes on from the cursor. */
typedef enum
{
  PZ_HEADING_NONE,
  PZ_HEADING_ACROSS,
  PZ_HEADING_DOWN,
} PzHeading;

/* The style that the desktop asks for. */
const PzStyle *pz_paint_style (void);

/* Calls @callback with @widget whenever that style or the widget's scale factor changes. */
void pz_paint_follow_style (GtkWidget *widget, GCallback callback);

/* A new texture that shares the pixels of @image. */
GdkTexture *pz_paint_texture (cairo_surface_t *image);

/* A new picture of one tile, @size pixels across. */
GdkPaintable *pz_paint_tile (const PzSceneCell *scene_cell, int size);

/* The part of @scene that is in view. */
void pz_paint_board (GtkSnapshot *snapshot, GtkWidget *widget, PzRaster *raster,
                     const PzScene *scene, const PzCamera *camera);

/* The numbers that findings give to rows and columns. They stay at the edge of the widget when the
 * board scrolls past it. */
void pz_paint_rulers (GtkSnapshot *snapshot, GtkWidget *widget, const PzCamera *camera);

void pz_paint_hover (GtkSnapshot *snapshot, GdkRectangle cell);
void pz_paint_selection (GtkSnapshot *snapshot, GdkRectangle cells);
void pz_paint_cursor (GtkSnapshot *snapshot, GdkRectangle cell, PzHeading heading,
                      gboolean focused);

/* A ring of light that spreads from the middle as @progress goes from 0 to 1. */
void pz_paint_highlight (GtkSnapshot *snapshot, const PzCamera *camera, double progress);
