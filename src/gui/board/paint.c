#include "gui/board/paint.h"

#include <adwaita.h>
#include <math.h>

#include "render/cell.h"

/* In pixels. */
#define RULER_WIDTH 20
#define RULER_PITCH 20
#define LONG_RULER_PITCH 28 /* for numbers of three digits */
#define RULER_TEXT 11
#define CURSOR_WIDTH 2

#define RULER_STEP 5
#define ARROW_SIZE 0.11 /* in cells */
#define HIGHLIGHT_WIDTH 0.35F
#define HIGHLIGHT_STRENGTH 0.5F

static const GdkRGBA white = { 1, 1, 1, 1 };

static GdkRGBA
faded (GdkRGBA colour, float alpha)
{
  colour.alpha = alpha;
  return colour;
}

static GdkRGBA
rgba (PzColour colour)
{
  const guint32 big_endian = GUINT32_TO_BE (colour);
  const guint8 *bytes = (const guint8 *) &big_endian;
  const float full = G_MAXUINT8;

  return (GdkRGBA){ bytes[0] / full, bytes[1] / full, bytes[2] / full, bytes[3] / full };
}

static graphene_rect_t
bounds_of (GdkRectangle box)
{
  return GRAPHENE_RECT_INIT ((float) box.x, (float) box.y, (float) box.width, (float) box.height);
}

static GdkRectangle
grown (GdkRectangle box, int by)
{
  return (GdkRectangle){ box.x - by, box.y - by, box.width + 2 * by, box.height + 2 * by };
}

static void
fill (GtkSnapshot *snapshot, GdkRectangle box, GdkRGBA colour)
{
  const graphene_rect_t bounds = bounds_of (box);

  gtk_snapshot_append_color (snapshot, &colour, &bounds);
}

static void
outline (GtkSnapshot *snapshot, GdkRectangle box, double radius, float width, GdkRGBA colour)
{
  const graphene_rect_t bounds = bounds_of (box);
  GskRoundedRect rounded;

  gsk_rounded_rect_init_from_rect (&rounded, &bounds, (float) radius);
  gtk_snapshot_append_border (snapshot, &rounded, (float[]){ width, width, width, width },
                              (GdkRGBA[]){ colour, colour, colour, colour });
}

const PzStyle *
pz_paint_style (void)
{
  return adw_style_manager_get_high_contrast (adw_style_manager_get_default ())
             ? &pz_high_contrast_style
             : &pz_screen_style;
}

void
pz_paint_follow_style (GtkWidget *widget, GCallback callback)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify::high-contrast", callback,
                           widget, G_CONNECT_SWAPPED);
  g_signal_connect (widget, "notify::scale-factor", callback, NULL);
}

GdkTexture *
pz_paint_texture (cairo_surface_t *image)
{
  const int height = cairo_image_surface_get_height (image);
  const gsize stride = cairo_image_surface_get_stride (image);
  g_autoptr (GBytes) pixels = g_bytes_new_with_free_func (
      cairo_image_surface_get_data (image), stride * height, (GDestroyNotify) cairo_surface_destroy,
      cairo_surface_reference (image));

  return gdk_memory_texture_new (cairo_image_surface_get_width (image), height, GDK_MEMORY_DEFAULT,
                                 pixels, stride);
}

GdkPaintable *
pz_paint_tile (const PzSceneCell *scene_cell, int size)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  const graphene_rect_t bounds = bounds_of ((GdkRectangle){ 0, 0, size, size });
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &bounds);

  pz_draw_cell (cr, scene_cell, pz_paint_style (), size);
  cairo_destroy (cr);
  return gtk_snapshot_free_to_paintable (snapshot, &bounds.size);
}

static void
write_number (GtkSnapshot *snapshot, PangoLayout *layout, int number, GdkRectangle box)
{
  g_autofree char *text = g_strdup_printf ("%d", number);
  const GdkRGBA colour = rgba (pz_paint_style ()->ruler);
  int width;
  int height;

  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &width, &height);
  box.x += (box.width - width) / 2;
  box.y += (box.height - height) / 2;
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((float) box.x, (float) box.y));
  gtk_snapshot_append_layout (snapshot, layout, &colour);
  gtk_snapshot_restore (snapshot);
}

static PangoLayout *
new_ruler_layout (GtkWidget *widget)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (widget, NULL);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_size_new_absolute (RULER_TEXT * PANGO_SCALE));
  pango_layout_set_attributes (layout, attributes);
  return layout;
}

void
pz_paint_rulers (GtkSnapshot *snapshot, GtkWidget *widget, const PzCamera *camera)
{
  g_autoptr (PangoLayout) layout = new_ruler_layout (widget);
  const PzStyle *style = pz_paint_style ();
  const GdkRectangle board = pz_camera_locate_board (camera);
  const int size = pz_camera_cell_size (camera);
  const int reach = (int) ceil (size * style->frame) + RULER_WIDTH;
  const int left = MAX (0, board.x - reach);
  const int top = MAX (0, board.y - reach);
  int step = 1;

  while (step * size < (camera->across.cells < 100 ? RULER_PITCH : LONG_RULER_PITCH))
    step += step == 1 ? RULER_STEP - 1 : step;
  if (top == 0)
    fill (snapshot, (GdkRectangle){ 0, 0, camera->across.extent, RULER_WIDTH },
          rgba (style->backdrop));
  if (left == 0)
    fill (snapshot, (GdkRectangle){ 0, 0, RULER_WIDTH, camera->down.extent },
          rgba (style->backdrop));

  for (int number = step; number <= MAX (camera->across.cells, camera->down.cells); number += step)
    {
      const int x = board.x + (number - 1) * size;
      const int y = board.y + (number - 1) * size;

      if (number <= camera->across.cells && x + size / 2 > RULER_WIDTH && x < camera->across.extent)
        write_number (snapshot, layout, number, (GdkRectangle){ x, top, size, RULER_WIDTH });
      if (number <= camera->down.cells && y + size / 2 > RULER_WIDTH && y < camera->down.extent)
        write_number (snapshot, layout, number, (GdkRectangle){ left, y, RULER_WIDTH, size });
    }
}

void
pz_paint_board (GtkSnapshot *snapshot, GtkWidget *widget, PzRaster *raster, const PzScene *scene,
                const PzCamera *camera)
{
  const int scale = gtk_widget_get_scale_factor (widget);
  const int size = pz_camera_cell_size (camera);
  const GdkRectangle board = pz_camera_locate_board (camera);
  const GdkRectangle whole = { 0, 0, camera->across.extent, camera->down.extent };
  GdkRectangle shown = grown (board, size * (PZ_HALO_CELLS / 2));

  if (gdk_rectangle_intersect (&shown, &whole, &shown))
    {
      const cairo_rectangle_int_t view = { (shown.x - board.x) * scale, (shown.y - board.y) * scale,
                                           shown.width * scale, shown.height * scale };
      g_autoptr (cairo_surface_t) image =
          pz_raster_draw (raster, scene, pz_paint_style (), size * scale, &view);
      g_autoptr (GdkTexture) texture = pz_paint_texture (image);
      const graphene_rect_t bounds = bounds_of (shown);

      gtk_snapshot_append_texture (snapshot, texture, &bounds);
    }
}

void
pz_paint_hover (GtkSnapshot *snapshot, GdkRectangle cell)
{
  outline (snapshot, cell, cell.width * pz_paint_style ()->rounding, (float) cell.width / 2,
           faded (white, 0.1F));
}

void
pz_paint_selection (GtkSnapshot *snapshot, GdkRectangle cells)
{
  const GdkRGBA colour = rgba (pz_paint_style ()->tones[PZ_TONE_NEUTRAL]);

  fill (snapshot, cells, faded (colour, 0.2F));
  outline (snapshot, grown (cells, 1), CURSOR_WIDTH, CURSOR_WIDTH, colour);
}

static void
paint_arrow (GtkSnapshot *snapshot, GdkRectangle cell, PzHeading heading, GdkRGBA colour)
{
  const double reach = MAX (cell.width * ARROW_SIZE, 2 * CURSOR_WIDTH);
  const graphene_rect_t bounds = bounds_of (grown (cell, (int) reach + CURSOR_WIDTH));
  g_autoptr (cairo_t) cr = gtk_snapshot_append_cairo (snapshot, &bounds);

  cairo_translate (cr, cell.x + cell.width / 2.0, cell.y + cell.height / 2.0);
  cairo_rotate (cr, heading == PZ_HEADING_DOWN ? G_PI_2 : 0);
  cairo_move_to (cr, cell.width / 2.0, -reach);
  cairo_rel_line_to (cr, reach, reach);
  cairo_rel_line_to (cr, -reach, reach);
  gdk_cairo_set_source_rgba (cr, &colour);
  cairo_fill (cr);
}

/* White on a dark lining, so that it shows on every ground; outside the cell, so that it hides no
 * mark. */
void
pz_paint_cursor (GtkSnapshot *snapshot, GdkRectangle cell, PzHeading heading, gboolean focused)
{
  const PzStyle *style = pz_paint_style ();
  const double radius = cell.width * style->rounding + CURSOR_WIDTH;

  if (!focused)
    {
      outline (snapshot, cell, radius, 1, faded (white, 0.3F));
      return;
    }
  outline (snapshot, grown (cell, CURSOR_WIDTH), radius + 1, CURSOR_WIDTH + 2,
           rgba (style->backdrop));
  outline (snapshot, grown (cell, 1), radius, CURSOR_WIDTH, white);
  if (heading != PZ_HEADING_NONE)
    paint_arrow (snapshot, cell, heading, white);
}

void
pz_paint_highlight (GtkSnapshot *snapshot, const PzCamera *camera, double progress)
{
  const graphene_rect_t bounds =
      bounds_of ((GdkRectangle){ 0, 0, camera->across.extent, camera->down.extent });
  const graphene_point_t centre = { bounds.size.width / 2, bounds.size.height / 2 };
  const float peak = CLAMP ((float) progress, 0, 1);
  const GdkRGBA light = rgba (pz_paint_style ()->near_light);
  const GskColorStop stops[] = {
    { MAX (0, peak - HIGHLIGHT_WIDTH), faded (light, 0) },
    { peak, faded (light, HIGHLIGHT_STRENGTH * sinf (peak * (float) G_PI)) },
    { MIN (1, peak + HIGHLIGHT_WIDTH), faded (light, 0) },
  };

  if (centre.x > 0 && centre.y > 0)
    gtk_snapshot_append_radial_gradient (snapshot, &bounds, &centre, centre.x, centre.y, 0, 1,
                                         stops, G_N_ELEMENTS (stops));
}
