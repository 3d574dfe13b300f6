#include "gui/board/canvas.h"

#include <adwaita.h>

#define HIGHLIGHT_MILLISECONDS 1100

struct _PzCanvas
{
  GtkWidget parent_instance;
  PzCursor *cursor;
  PzScene *scene;
  PzHeading heading;
  PzCamera camera;
  PzRaster *raster;
  GskRenderNode *board;  /* kept while only the cursor or the pointer moves */
  GskRenderNode *rulers; /* kept until the camera moves */
  graphene_point_t pointer;
  PzCell hovered;
  AdwAnimation *highlight;
};

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

G_DEFINE_FINAL_TYPE_WITH_CODE (PzCanvas, pz_canvas, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

static void
repaint_board (PzCanvas *self)
{
  g_clear_pointer (&self->board, gsk_render_node_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
repaint (PzCanvas *self)
{
  g_clear_pointer (&self->rulers, gsk_render_node_unref);
  repaint_board (self);
}

static void
paint_overlays (PzCanvas *self, GtkSnapshot *snapshot)
{
  const PzCamera *camera = &self->camera;
  const guint width = self->scene->width;

  if (self->hovered != PZ_CELL_NONE
      && self->scene->cells[self->hovered].background != PZ_BACKGROUND_NONE)
    pz_paint_hover (snapshot, pz_camera_locate (camera, (PzRegion){ self->hovered / width,
                                                                    self->hovered % width, 1, 1 }));
  if (pz_cursor_has_selection (self->cursor))
    pz_paint_selection (snapshot, pz_camera_locate (camera, pz_cursor_get_target (self->cursor)));
  pz_paint_cursor (snapshot, pz_camera_locate (camera, pz_cursor_get_place (self->cursor)),
                   self->heading, gtk_widget_is_focus (GTK_WIDGET (self)));
  if (adw_animation_get_state (self->highlight) == ADW_ANIMATION_PLAYING)
    pz_paint_highlight (snapshot, camera, adw_animation_get_value (self->highlight));
}

static void
pz_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PzCanvas *self = PZ_CANVAS (widget);

  if (self->scene == NULL)
    return;
  if (self->board == NULL)
    {
      GtkSnapshot *board = gtk_snapshot_new ();

      pz_paint_board (board, widget, self->raster, self->scene, &self->camera);
      self->board = gtk_snapshot_free_to_node (board);
    }
  if (self->rulers == NULL)
    {
      GtkSnapshot *rulers = gtk_snapshot_new ();

      pz_paint_rulers (rulers, widget, &self->camera);
      self->rulers = gtk_snapshot_free_to_node (rulers);
    }
  if (self->board != NULL)
    gtk_snapshot_append_node (snapshot, self->board);
  if (self->rulers != NULL)
    gtk_snapshot_append_node (snapshot, self->rulers);
  paint_overlays (self, snapshot);
}

static void
pz_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  PzCanvas *self = PZ_CANVAS (widget);

  if (width != self->camera.across.extent || height != self->camera.down.extent)
    repaint (self);
  self->camera.across.extent = width;
  self->camera.down.extent = height;
  pz_camera_update (&self->camera);
}

static void
hover (PzCanvas *self, PzCell cell)
{
  if (cell != self->hovered)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->hovered = cell;
}

static void
follow_pointer (PzCanvas *self, double x, double y)
{
  PzCell cell;

  self->pointer = GRAPHENE_POINT_INIT ((float) x, (float) y);
  hover (self, pz_camera_pick (&self->camera, x, y, &cell) ? cell : PZ_CELL_NONE);
}

static void
lose_pointer (PzCanvas *self)
{
  hover (self, PZ_CELL_NONE);
}

static void
follow_highlight (double progress, gpointer canvas)
{
  gtk_widget_queue_draw (canvas);
}

static void
set_adjustment (PzCanvas *self, PzCameraAxis *axis, GtkAdjustment *adjustment)
{
  if (axis->adjustment != NULL)
    g_signal_handlers_disconnect_by_data (axis->adjustment, self);
  g_clear_object (&axis->adjustment);
  if (adjustment == NULL)
    return;
  axis->adjustment = g_object_ref_sink (adjustment);
  g_signal_connect_swapped (adjustment, "value-changed", G_CALLBACK (repaint), self);
  g_signal_connect_swapped (adjustment, "value-changed", G_CALLBACK (lose_pointer), self);
}

static void
pz_canvas_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  PzCanvas *self = PZ_CANVAS (object);

  if (id == PROP_HADJUSTMENT)
    set_adjustment (self, &self->camera.across, g_value_get_object (value));
  else if (id == PROP_VADJUSTMENT)
    set_adjustment (self, &self->camera.down, g_value_get_object (value));
}

static void
pz_canvas_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  const PzCamera *camera = &PZ_CANVAS (object)->camera;

  if (id == PROP_HADJUSTMENT)
    g_value_set_object (value, camera->across.adjustment);
  else if (id == PROP_VADJUSTMENT)
    g_value_set_object (value, camera->down.adjustment);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
pz_canvas_dispose (GObject *object)
{
  PzCanvas *self = PZ_CANVAS (object);

  set_adjustment (self, &self->camera.across, NULL);
  set_adjustment (self, &self->camera.down, NULL);
  g_clear_object (&self->highlight);
  g_clear_object (&self->cursor);
  g_clear_pointer (&self->scene, pz_scene_free);
  g_clear_pointer (&self->raster, pz_raster_free);
  g_clear_pointer (&self->board, gsk_render_node_unref);
  g_clear_pointer (&self->rulers, gsk_render_node_unref);
  G_OBJECT_CLASS (pz_canvas_parent_class)->dispose (object);
}

static void
pz_canvas_class_init (PzCanvasClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = pz_canvas_set_property;
  object_class->get_property = pz_canvas_get_property;
  object_class->dispose = pz_canvas_dispose;
  widget_class->snapshot = pz_canvas_snapshot;
  widget_class->size_allocate = pz_canvas_size_allocate;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
pz_canvas_init (PzCanvas *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *motion = gtk_event_controller_motion_new ();

  self->raster = pz_raster_new ();
  self->hovered = PZ_CELL_NONE;
  self->highlight =
      adw_timed_animation_new (widget, 0, 1, HIGHLIGHT_MILLISECONDS,
                               adw_callback_animation_target_new (follow_highlight, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->highlight), ADW_EASE_OUT_SINE);

  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (follow_pointer), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (lose_pointer), self);
  gtk_widget_add_controller (widget, motion);
  g_signal_connect (self, "state-flags-changed", G_CALLBACK (gtk_widget_queue_draw), NULL);
  pz_paint_follow_style (widget, G_CALLBACK (repaint));
}

void
pz_canvas_set_cursor (PzCanvas *self, PzCursor *cursor)
{
  self->cursor = g_object_ref (cursor);
  pz_editor_follow (cursor, gtk_widget_queue_draw, self);
}

PzCursor *
pz_canvas_get_cursor (PzCanvas *self)
{
  return self->cursor;
}

void
pz_canvas_set_scene (PzCanvas *self, PzScene *scene)
{
  g_autoptr (PzScene) old = self->scene;
  const int columns = scene != NULL ? (int) scene->width : 0;
  const int rows = scene != NULL ? (int) scene->height : 0;

  self->scene = scene;
  if (columns != self->camera.across.cells || rows != self->camera.down.cells)
    {
      self->camera.across.cells = columns;
      self->camera.down.cells = rows;
      lose_pointer (self);
      pz_canvas_zoom_to_fit (self);
    }
  else if (scene != NULL && !pz_scene_same_cells (scene, old))
    repaint_board (self);
}

const PzScene *
pz_canvas_get_scene (PzCanvas *self)
{
  return self->scene;
}

void
pz_canvas_set_heading (PzCanvas *self, PzHeading heading)
{
  if (heading != self->heading)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->heading = heading;
}

const PzCamera *
pz_canvas_get_camera (PzCanvas *self)
{
  return &self->camera;
}

void
pz_canvas_zoom (PzCanvas *self, double factor)
{
  const GdkRectangle cell = pz_camera_locate (&self->camera, pz_cursor_get_place (self->cursor));

  if (gtk_widget_get_state_flags (GTK_WIDGET (self)) & GTK_STATE_FLAG_PRELIGHT)
    pz_camera_zoom (&self->camera, factor, self->pointer.x, self->pointer.y);
  else
    pz_camera_zoom (&self->camera, factor, cell.x + cell.width / 2.0, cell.y + cell.height / 2.0);
  repaint (self);
}

void
pz_canvas_zoom_to_fit (PzCanvas *self)
{
  self->camera.zoom = 0;
  pz_camera_update (&self->camera);
  repaint (self);
}

void
pz_canvas_play_highlight (PzCanvas *self)
{
  adw_animation_play (self->highlight);
}
