#include "gui/thumbnail.h"

#include "core/kind.h"
#include "gui/board/paint.h"

struct _PzThumbnail
{
  GtkWidget parent_instance;
  PzPuzzle *puzzle;
  PzOverlay *overlay;
  GdkTexture *texture;
  int side; /* that the texture was made for */
};

G_DEFINE_FINAL_TYPE (PzThumbnail, pz_thumbnail, GTK_TYPE_WIDGET)

static void
repaint (PzThumbnail *self)
{
  g_clear_object (&self->texture);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* The blanks of a bare puzzle show as tiles, which stand out at this size where a dashed edge would
 * not. */
static GdkTexture *
draw (const PzPuzzle *puzzle, const PzOverlay *shown, int pixels)
{
  g_autoptr (PzOverlay) overlay = pz_overlay_new (NULL, PZ_TONE_NEUTRAL, puzzle->grid, NULL);
  g_autoptr (PzScene) scene = puzzle->kind->scene (puzzle, shown != NULL ? shown : overlay);
  g_autoptr (cairo_surface_t) image = NULL;

  for (PzCell cell = 0; shown == NULL && cell < pz_grid_area (puzzle->grid); cell++)
    if (scene->cells[cell].background == PZ_BACKGROUND_SLOT)
      scene->cells[cell].background = PZ_BACKGROUND_TILE;
  image = pz_raster_thumbnail (scene, pz_paint_style (), pixels);
  return pz_paint_texture (image);
}

static void
pz_thumbnail_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PzThumbnail *self = PZ_THUMBNAIL (widget);
  const int side = MIN (gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  const int left = (gtk_widget_get_width (widget) - side) / 2;
  const int top = (gtk_widget_get_height (widget) - side) / 2;

  if (self->puzzle == NULL || side == 0)
    return;
  if (side != self->side)
    g_clear_object (&self->texture);
  if (self->texture == NULL)
    self->texture = draw (self->puzzle, self->overlay, side * gtk_widget_get_scale_factor (widget));
  self->side = side;
  gtk_snapshot_append_texture (
      snapshot, self->texture,
      &GRAPHENE_RECT_INIT ((float) left, (float) top, (float) side, (float) side));
}

static void
pz_thumbnail_finalize (GObject *object)
{
  g_clear_pointer (&PZ_THUMBNAIL (object)->puzzle, pz_puzzle_unref);
  g_clear_pointer (&PZ_THUMBNAIL (object)->overlay, pz_overlay_unref);
  g_clear_object (&PZ_THUMBNAIL (object)->texture);
  G_OBJECT_CLASS (pz_thumbnail_parent_class)->finalize (object);
}

static void
pz_thumbnail_class_init (PzThumbnailClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pz_thumbnail_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = pz_thumbnail_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "thumbnail");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
pz_thumbnail_init (PzThumbnail *self)
{
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  pz_paint_follow_style (GTK_WIDGET (self), G_CALLBACK (repaint));
}

void
pz_thumbnail_show (PzThumbnail *self, const PzPuzzle *puzzle, const PzOverlay *overlay)
{
  if (puzzle == self->puzzle && overlay == self->overlay)
    return;
  g_clear_pointer (&self->puzzle, pz_puzzle_unref);
  g_clear_pointer (&self->overlay, pz_overlay_unref);
  self->puzzle = puzzle != NULL ? pz_puzzle_ref (puzzle) : NULL;
  self->overlay = overlay != NULL ? pz_overlay_ref (overlay) : NULL;
  repaint (self);
}

GtkWidget *
pz_thumbnail_new (int size, const PzPuzzle *puzzle, const PzOverlay *overlay)
{
  PzThumbnail *self =
      g_object_new (PZ_TYPE_THUMBNAIL, "width-request", size, "height-request", size, NULL);

  pz_thumbnail_show (self, puzzle, overlay);
  return GTK_WIDGET (self);
}
