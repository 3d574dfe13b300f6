/* Which part of a board is in view, and how large. Lengths are in the widget's pixels, and a cell
 * is a whole number of them, so that its edges are sharp. */
#pragma once

#include <gtk/gtk.h>

#include "core/edit.h"

/* Around the board, for its frame and the rulers. */
#define PZ_CAMERA_MARGIN 32

typedef struct
{
  int cells;                 /* of the board */
  int extent;                /* of the widget */
  GtkAdjustment *adjustment; /* owned; may be NULL */
} PzCameraAxis;

typedef struct
{
  PzCameraAxis across;
  PzCameraAxis down;
  double zoom; /* the wanted size of a cell, or 0 to fit the board */
} PzCamera;

int pz_camera_cell_size (const PzCamera *camera);

/* Brings the adjustments up to date, after a change to any member. */
void pz_camera_update (const PzCamera *camera);

/* Where @region lies in the widget. */
GdkRectangle pz_camera_locate (const PzCamera *camera, PzRegion region);
GdkRectangle pz_camera_locate_board (const PzCamera *camera);

/* Sets @cell to the one nearest to the point, and says whether the point is in it. */
gboolean pz_camera_pick (const PzCamera *camera, double x, double y, PzCell *cell);

/* Zooms around a point, which stays where it is. */
void pz_camera_zoom (PzCamera *camera, double factor, double x, double y);
void pz_camera_pan (const PzCamera *camera, double right, double down);

/* Scrolls as little as brings @region into view. */
void pz_camera_reveal (const PzCamera *camera, PzRegion region);
