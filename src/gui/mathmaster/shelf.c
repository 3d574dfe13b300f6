#include "gui/mathmaster/shelf.h"

#include <glib/gi18n.h>
#include <string.h>

#include "gui/board/paint.h"
#include "gui/widgets.h"
#include "kinds/mathmaster/scene.h"

#define TILE_PIXELS 42
#define SMALL_TILE_PIXELS 30

struct _PzMathShelf
{
  AdwBin parent_instance;
  GtkFlowBox *box;
  GArray *tiles; /* PzSceneTile: one for each child of the box */
  const char *action;
  gboolean draggable;
  int tile_pixels;
};

G_DEFINE_FINAL_TYPE (PzMathShelf, pz_math_shelf, ADW_TYPE_BIN)

static const PzSceneTile *
tile_of (PzMathShelf *self, GtkFlowBoxChild *child)
{
  return &g_array_index (self->tiles, PzSceneTile, gtk_flow_box_child_get_index (child));
}

static void
dress (PzMathShelf *self, guint index)
{
  GtkFlowBoxChild *child = gtk_flow_box_get_child_at_index (self->box, (int) index);
  const PzLook *look = &tile_of (self, child)->look;
  g_autoptr (GdkPaintable) picture = pz_paint_tile (look, self->tile_pixels);
  g_autofree char *name = NULL;

  if (look->ground == PZ_GROUND_SLOT)
    /* Translators: %s is a number or an operator. */
    name = g_strdup_printf (_ ("Tile %s, on the board"), look->label);
  else if (look->ground == PZ_GROUND_DECOY && look->tone == PZ_TONE_ERROR)
    /* Translators: %s is a number or an operator. */
    name = g_strdup_printf (_ ("Decoy %s, unsafe"), look->label);
  else
    name = pz_look_describe (look);

  gtk_picture_set_paintable (GTK_PICTURE (gtk_flow_box_child_get_child (child)), picture);
  pz_widget_set_accessible_name (child, name);
  pz_widget_set_class (child, "marked", look->mark != PZ_MARK_NONE);
}

static void
dress_all (PzMathShelf *self)
{
  for (guint i = 0; i < self->tiles->len; i++)
    dress (self, i);
}

static void
activate (PzMathShelf *self, GtkFlowBoxChild *child)
{
  gtk_widget_activate_action (GTK_WIDGET (self), self->action, "q", tile_of (self, child)->face);
}

GdkContentProvider *
pz_math_tile_lift (GtkDragSource *source, PzToken face)
{
  const PzLook look = pz_math_look (PZ_GROUND_TILE, face);
  g_autoptr (GdkPaintable) picture = pz_paint_tile (&look, TILE_PIXELS);

  gtk_drag_source_set_icon (source, picture, TILE_PIXELS / 2, TILE_PIXELS / 2);
  return gdk_content_provider_new_typed (G_TYPE_UINT, (guint) face);
}

static GdkContentProvider *
lift (PzMathShelf *self, double x, double y, GtkDragSource *source)
{
  GtkFlowBoxChild *child = gtk_flow_box_get_child_at_pos (self->box, (int) x, (int) y);

  if (!self->draggable || child == NULL || tile_of (self, child)->look.ground != PZ_GROUND_TILE)
    return NULL;
  return pz_math_tile_lift (source, tile_of (self, child)->face);
}

static void
pz_math_shelf_finalize (GObject *object)
{
  g_array_unref (PZ_MATH_SHELF (object)->tiles);
  G_OBJECT_CLASS (pz_math_shelf_parent_class)->finalize (object);
}

static void
pz_math_shelf_class_init (PzMathShelfClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pz_math_shelf_finalize;
}

static void
pz_math_shelf_init (PzMathShelf *self)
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
  g_signal_connect_swapped (source, "prepare", G_CALLBACK (lift), self);
  gtk_widget_add_controller (GTK_WIDGET (self->box), GTK_EVENT_CONTROLLER (source));
  pz_paint_follow_style (GTK_WIDGET (self), G_CALLBACK (dress_all));
}

static GtkWidget *
new_picture (void)
{
  return g_object_new (GTK_TYPE_PICTURE, "can-shrink", FALSE, "halign", GTK_ALIGN_CENTER, "valign",
                       GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

/* The children are kept, so that the focus stays where it is and a long tray stays cheap. */
void
pz_math_shelf_show (PzMathShelf *self, const GArray *tiles, const char *action, gboolean draggable)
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

      if (memcmp (&tile->look, &shown->look, sizeof tile->look) == 0)
        continue;
      *shown = *tile;
      dress (self, i);
    }
}

void
pz_math_shelf_arrange (PzMathShelf *self, gboolean small, guint least_rows)
{
  const int pixels = small ? SMALL_TILE_PIXELS : TILE_PIXELS;

  gtk_flow_box_set_max_children_per_line (
      self->box, MAX (1, (self->tiles->len + least_rows - 1) / least_rows));
  if (pixels == self->tile_pixels)
    return;
  self->tile_pixels = pixels;
  dress_all (self);
}
