#include "gui/mathmaster/tile-box.h"

#include <glib/gi18n.h>
#include <string.h>

#include "gui/board/paint.h"
#include "gui/widgets.h"
#include "kinds/mathmaster/scene.h"

#define TILE_PIXELS 42
#define SMALL_TILE_PIXELS 30

struct _PzMathTileBox
{
  AdwBin parent_instance;
  GtkFlowBox *box;
  GArray *tiles; /* PzSceneTile: one for each child of the box */
  const char *action;
  gboolean draggable;
  int tile_pixels;
};

G_DEFINE_FINAL_TYPE (PzMathTileBox, pz_math_tile_box, ADW_TYPE_BIN)

static const PzSceneTile *
tile_of (PzMathTileBox *self, GtkFlowBoxChild *child)
{
  return &g_array_index (self->tiles, PzSceneTile, gtk_flow_box_child_get_index (child));
}

static void
show_tile (PzMathTileBox *self, guint index)
{
  GtkFlowBoxChild *child = gtk_flow_box_get_child_at_index (self->box, (int) index);
  const PzSceneCell *scene_cell = &tile_of (self, child)->scene_cell;
  g_autoptr (GdkPaintable) picture = pz_paint_tile (scene_cell, self->tile_pixels);
  g_autofree char *name = NULL;

  if (scene_cell->background == PZ_BACKGROUND_SLOT)
    /* Translators: %s is a number or an operator. */
    name = g_strdup_printf (_ ("Tile %s, on the board"), scene_cell->label);
  else if (scene_cell->background == PZ_BACKGROUND_DECOY && scene_cell->tone == PZ_TONE_ERROR)
    /* Translators: %s is a number or an operator. */
    name = g_strdup_printf (_ ("Decoy %s, unsafe"), scene_cell->label);
  else
    name = pz_scene_cell_describe (scene_cell);

  gtk_picture_set_paintable (GTK_PICTURE (gtk_flow_box_child_get_child (child)), picture);
  pz_widget_set_accessible_name (child, name);
  pz_widget_set_class (child, "marked", scene_cell->mark != PZ_MARK_NONE);
}

static void
show_tiles (PzMathTileBox *self)
{
  for (guint i = 0; i < self->tiles->len; i++)
    show_tile (self, i);
}

static void
activate (PzMathTileBox *self, GtkFlowBoxChild *child)
{
  gtk_widget_activate_action (GTK_WIDGET (self), self->action, "q", tile_of (self, child)->face);
}

GdkContentProvider *
pz_math_tile_begin_drag (GtkDragSource *source, PzToken face)
{
  const PzSceneCell scene_cell = pz_math_scene_cell (PZ_BACKGROUND_TILE, face);
  g_autoptr (GdkPaintable) picture = pz_paint_tile (&scene_cell, TILE_PIXELS);

  gtk_drag_source_set_icon (source, picture, TILE_PIXELS / 2, TILE_PIXELS / 2);
  return gdk_content_provider_new_typed (G_TYPE_UINT, (guint) face);
}

static GdkContentProvider *
begin_drag (PzMathTileBox *self, double x, double y, GtkDragSource *source)
{
  GtkFlowBoxChild *child = gtk_flow_box_get_child_at_pos (self->box, (int) x, (int) y);

  if (!self->draggable || child == NULL
      || tile_of (self, child)->scene_cell.background != PZ_BACKGROUND_TILE)
    return NULL;
  return pz_math_tile_begin_drag (source, tile_of (self, child)->face);
}

static void
pz_math_tile_box_finalize (GObject *object)
{
  g_array_unref (PZ_MATH_TILE_BOX (object)->tiles);
  G_OBJECT_CLASS (pz_math_tile_box_parent_class)->finalize (object);
}

static void
pz_math_tile_box_class_init (PzMathTileBoxClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pz_math_tile_box_finalize;
}

static void
pz_math_tile_box_init (PzMathTileBox *self)
{
  GtkDragSource *source = gtk_drag_source_new ();

  self->tile_pixels = TILE_PIXELS;
  self->tiles = g_array_new (FALSE, TRUE, sizeof (PzSceneTile));
  self->box = GTK_FLOW_BOX (gtk_flow_box_new ());
  gtk_flow_box_set_selection_mode (self->box, GTK_SELECTION_NONE);
  gtk_flow_box_set_homogeneous (self->box, TRUE);
  gtk_widget_set_valign (GTK_WIDGET (self->box), GTK_ALIGN_START);
  g_signal_connect_swapped (self->box, "child-activated", G_CALLBACK (activate), self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->box));

  gtk_drag_source_set_actions (source, GDK_ACTION_MOVE);
  g_signal_connect_swapped (source, "prepare", G_CALLBACK (begin_drag), self);
  gtk_widget_add_controller (GTK_WIDGET (self->box), GTK_EVENT_CONTROLLER (source));
  pz_paint_follow_style (GTK_WIDGET (self), G_CALLBACK (show_tiles));
}

static GtkWidget *
new_picture (void)
{
  return g_object_new (GTK_TYPE_PICTURE, "can-shrink", FALSE, "halign", GTK_ALIGN_CENTER, "valign",
                       GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

/* The children are kept, so that the focus stays where it is and a long tray stays cheap. */
void
pz_math_tile_box_show (PzMathTileBox *self, const GArray *tiles, const char *action,
                       gboolean draggable)
{
  self->action = action;
  self->draggable = draggable;
  for (guint i = self->tiles->len; i-- > tiles->len;)
    gtk_flow_box_remove (self->box,
                         GTK_WIDGET (gtk_flow_box_get_child_at_index (self->box, (int) i)));
  for (guint i = self->tiles->len; i < tiles->len; i++)
    gtk_flow_box_append (self->box, new_picture ());
  g_array_set_size (self->tiles, tiles->len);
  gtk_widget_set_visible (GTK_WIDGET (self), tiles->len > 0);

  for (guint i = 0; i < tiles->len; i++)
    {
      const PzSceneTile *tile = &g_array_index (tiles, PzSceneTile, i);
      PzSceneTile *shown = &g_array_index (self->tiles, PzSceneTile, i);

      if (memcmp (&tile->scene_cell, &shown->scene_cell, sizeof tile->scene_cell) == 0)
        continue;
      *shown = *tile;
      show_tile (self, i);
    }
}

void
pz_math_tile_box_arrange (PzMathTileBox *self, gboolean small, guint least_rows)
{
  const int pixels = small ? SMALL_TILE_PIXELS : TILE_PIXELS;

  gtk_flow_box_set_max_children_per_line (
      self->box, MAX (1, (self->tiles->len + least_rows - 1) / least_rows));
  if (pixels == self->tile_pixels)
    return;
  self->tile_pixels = pixels;
  show_tiles (self);
}
