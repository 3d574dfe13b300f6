#include "gui/board/camera.h"

#include <math.h>

#define LARGEST_FIT 88
#define LARGEST_CELL 200
#define SMALLEST_CELL 8 /* unless the board fits only with smaller ones */

static int
fitting_size (const PzCamera *camera)
{
  const int across = (camera->across.extent - 2 * PZ_CAMERA_MARGIN) / MAX (camera->across.cells, 1);
  const int down = (camera->down.extent - 2 * PZ_CAMERA_MARGIN) / MAX (camera->down.cells, 1);

  return CLAMP (MIN (across, down), 1, LARGEST_FIT);
}

int
pz_camera_cell_size (const PzCamera *camera)
{
  return camera->zoom > 0 ? (int) lround (camera->zoom) : fitting_size (camera);
}

static int
scrolled_extent (const PzCameraAxis *axis, int size)
{
  return MAX (axis->extent, axis->cells * size + 2 * PZ_CAMERA_MARGIN);
}

static double
scrolled (const PzCameraAxis *axis)
{
  return axis->adjustment != NULL ? gtk_adjustment_get_value (axis->adjustment) : 0;
}

/* Where the first cell starts. */
static int
origin (const PzCameraAxis *axis, int size)
{
  return (scrolled_extent (axis, size) - axis->cells * size) / 2 - (int) lround (scrolled (axis));
}

static void
scroll_by (const PzCameraAxis *axis, int size, double distance)
{
  if (axis->adjustment != NULL)
    gtk_adjustment_configure (axis->adjustment, scrolled (axis) + distance, 0,
                              scrolled_extent (axis, size), size, axis->extent, axis->extent);
}

void
pz_camera_pan (const PzCamera *camera, double right, double down)
{
  scroll_by (&camera->across, pz_camera_cell_size (camera), right);
  scroll_by (&camera->down, pz_camera_cell_size (camera), down);
}

void
pz_camera_update (const PzCamera *camera)
{
  pz_camera_pan (camera, 0, 0);
}

GdkRectangle
pz_camera_locate (const PzCamera *camera, PzRegion region)
{
  const int size = pz_camera_cell_size (camera);

  return (GdkRectangle){ origin (&camera->across, size) + (int) region.column * size,
                         origin (&camera->down, size) + (int) region.row * size,
                         (int) region.width * size, (int) region.height * size };
}

GdkRectangle
pz_camera_locate_board (const PzCamera *camera)
{
  return pz_camera_locate (camera, (PzRegion){ 0, 0, camera->across.cells, camera->down.cells });
}

gboolean
pz_camera_pick (const PzCamera *camera, double x, double y, PzCell *cell)
{
  const GdkRectangle board = pz_camera_locate_board (camera);
  const int size = pz_camera_cell_size (camera);
  const int column = CLAMP (((int) x - board.x) / size, 0, camera->across.cells - 1);
  const int row = CLAMP (((int) y - board.y) / size, 0, camera->down.cells - 1);

  *cell = row * camera->across.cells + column;
  return gdk_rectangle_contains_point (&board, (int) x, (int) y);
}

void
pz_camera_zoom (PzCamera *camera, double factor, double x, double y)
{
  const GdkRectangle before = pz_camera_locate_board (camera);
  const int old_size = pz_camera_cell_size (camera);
  const double wanted = (camera->zoom > 0 ? camera->zoom : old_size) * factor;
  GdkRectangle after;
  double growth;

  camera->zoom = CLAMP (wanted, MIN (fitting_size (camera), SMALLEST_CELL), LARGEST_CELL);
  pz_camera_update (camera);
  after = pz_camera_locate_board (camera);
  growth = (double) pz_camera_cell_size (camera) / old_size;
  pz_camera_pan (camera, after.x + (x - before.x) * growth - x,
                 after.y + (y - before.y) * growth - y);
}

static int
overhang (const PzCameraAxis *axis, int start, int length)
{
  if (start < PZ_CAMERA_MARGIN)
    return start - PZ_CAMERA_MARGIN;
  return MAX (0, start + length + PZ_CAMERA_MARGIN - axis->extent);
}

void
pz_camera_reveal (const PzCamera *camera, PzRegion region)
{
  const GdkRectangle box = pz_camera_locate (camera, region);

  pz_camera_pan (camera, overhang (&camera->across, box.x, box.width),
                 overhang (&camera->down, box.y, box.height));
}
