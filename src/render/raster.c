#include "render/raster.h"

#include <string.h>

#include "render/cell.h"

/* A board of distinct numbers, zoomed in, must not fill the memory with sprites. */
#define MAX_SPRITE_PIXELS (1 << 23)

/* Halos smaller than this, in pixels to a cell, only blur the board. */
#define LEAST_FOR_HALO 10

struct PzRaster
{
  const PzStyle *style;
  int size;
  PzColour under;      /* what lies behind the cells */
  GHashTable *sprites; /* PzSceneCell to cairo_surface_t */
  cairo_surface_t *halo;
};

static guint
hash_scene_cell (gconstpointer scene_cell)
{
  const guint8 *bytes = scene_cell;
  guint hash = 0;

  for (gsize i = 0; i < sizeof (PzSceneCell); i++)
    hash = hash * 33 + bytes[i];
  return hash;
}

static gboolean
scene_cells_equal (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (PzSceneCell)) == 0;
}

PzRaster *
pz_raster_new (void)
{
  PzRaster *raster = g_new0 (PzRaster, 1);

  raster->sprites = g_hash_table_new_full (hash_scene_cell, scene_cells_equal, g_free,
                                           (GDestroyNotify) cairo_surface_destroy);
  return raster;
}

void
pz_raster_free (PzRaster *raster)
{
  g_hash_table_unref (raster->sprites);
  cairo_surface_destroy (raster->halo);
  g_free (raster);
}

static void
prepare (PzRaster *raster, const PzScene *scene, const PzStyle *style, int size)
{
  const PzColour under = scene->framed ? style->backing : style->backdrop;

  if (raster->style == style && raster->size == size && raster->under == under
      && (gint64) g_hash_table_size (raster->sprites) * size * size <= MAX_SPRITE_PIXELS)
    return;

  g_hash_table_remove_all (raster->sprites);
  g_clear_pointer (&raster->halo, cairo_surface_destroy);
  raster->style = style;
  raster->size = size;
  raster->under = under;
}

/* Sprites are opaque, so that placing one is a plain copy. */
static cairo_surface_t *
cell_sprite (PzRaster *raster, const PzSceneCell *scene_cell)
{
  cairo_surface_t *sprite = g_hash_table_lookup (raster->sprites, scene_cell);
  g_autoptr (cairo_t) cr = NULL;

  if (sprite != NULL)
    return sprite;

  sprite = cairo_image_surface_create (CAIRO_FORMAT_RGB24, raster->size, raster->size);
  cr = cairo_create (sprite);
  pz_pen_set_colour (cr, raster->under);
  cairo_paint (cr);
  pz_draw_cell (cr, scene_cell, raster->style, raster->size);
  g_hash_table_insert (raster->sprites, g_memdup2 (scene_cell, sizeof *scene_cell), sprite);
  return sprite;
}

static cairo_surface_t *
halo_sprite (PzRaster *raster)
{
  const int side = raster->size * PZ_HALO_CELLS;
  g_autoptr (cairo_t) cr = NULL;

  if (raster->halo != NULL)
    return raster->halo;

  raster->halo = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  cr = cairo_create (raster->halo);
  pz_draw_halo (cr, raster->style, raster->size);
  return raster->halo;
}

static void
place (cairo_t *cr, cairo_surface_t *sprite, int x, int y)
{
  cairo_set_source_surface (cr, sprite, x, y);
  cairo_paint (cr);
}

/* The cells that lie in @view, or near enough to shine into it. */
static cairo_rectangle_int_t
cells_in_view (const PzScene *scene, int size, const cairo_rectangle_int_t *view)
{
  const int reach = PZ_HALO_CELLS / 2;
  const int left = MAX (0, view->x / size - reach);
  const int top = MAX (0, view->y / size - reach);
  const int right = MIN ((int) scene->width, (view->x + view->width) / size + reach + 1);
  const int bottom = MIN ((int) scene->height, (view->y + view->height) / size + reach + 1);

  return (cairo_rectangle_int_t){ left, top, right - left, bottom - top };
}

cairo_surface_t *
pz_raster_draw (PzRaster *raster, const PzScene *scene, const PzStyle *style, int size,
                const cairo_rectangle_int_t *view)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, view->width, view->height);
  g_autoptr (cairo_t) cr = cairo_create (image);
  const cairo_rectangle_int_t cells = cells_in_view (scene, size, view);
  const int reach = PZ_HALO_CELLS / 2;

  prepare (raster, scene, style, size);
  pz_pen_set_colour (cr, style->backdrop);
  cairo_paint (cr);
  cairo_translate (cr, -view->x, -view->y);
  pz_draw_backing (cr, scene, style, size);

  for (int row = cells.y; row < cells.y + cells.height; row++)
    for (int column = cells.x; column < cells.x + cells.width; column++)
      {
        const PzSceneCell *scene_cell = &scene->cells[row * scene->width + column];

        if (scene_cell->background != PZ_BACKGROUND_NONE || scene_cell->mark != PZ_MARK_NONE)
          place (cr, cell_sprite (raster, scene_cell), column * size, row * size);
      }

  for (int row = cells.y; size >= LEAST_FOR_HALO && row < cells.y + cells.height; row++)
    for (int column = cells.x; column < cells.x + cells.width; column++)
      if (pz_scene_cell_has_halo (&scene->cells[row * scene->width + column], style))
        place (cr, halo_sprite (raster), (column - reach) * size, (row - reach) * size);

  cairo_surface_flush (image);
  return image;
}

cairo_surface_t *
pz_raster_thumbnail (const PzScene *scene, const PzStyle *style, int side)
{
  g_autoptr (PzRaster) raster = pz_raster_new ();
  const int cells = (int) MAX (scene->width, scene->height) + 1;
  const int size = (side + cells - 1) / cells;
  const int extent = cells * size;
  const cairo_rectangle_int_t view = { ((int) scene->width * size - extent) / 2,
                                       ((int) scene->height * size - extent) / 2, extent, extent };

  return pz_raster_draw (raster, scene, style, size, &view);
}
