#include "gui/drop-line.h"

#include <math.h>

/* In pixels: how near an end the list starts to scroll, and its step in a frame at the very end. */
#define SCROLL_ZONE 28.0
#define FASTEST_STEP 16.0

typedef struct
{
  GtkWidget *list;
  GHashTable *items;
  gpointer source;

  double y;
  guint tick;
  guint place;       /* where a drop would put the boards */
  GtkWidget *marked; /* weak: the row that draws the line */
} DropLine;

static void
mark (DropLine *self, GtkWidget *row, gboolean below)
{
  const char *side = below ? "drop-below" : "drop-above";

  if (row != NULL && gtk_widget_has_css_class (row, side))
    return;
  if (self->marked != NULL)
    {
      gtk_widget_remove_css_class (self->marked, "drop-above");
      gtk_widget_remove_css_class (self->marked, "drop-below");
    }
  g_set_weak_pointer (&self->marked, row);
  if (row != NULL)
    gtk_widget_add_css_class (row, side);
}

static void
mark_nearest_gap (DropLine *self)
{
  GtkListItem *nearest = NULL;
  double offset = G_MAXDOUBLE;
  GHashTableIter iter;
  gpointer item;

  g_hash_table_iter_init (&iter, self->items);
  while (g_hash_table_iter_next (&iter, &item, NULL))
    {
      GtkWidget *child = gtk_list_item_get_child (item);
      graphene_rect_t box;

      if (!gtk_widget_get_mapped (child) || !gtk_widget_compute_bounds (child, self->list, &box))
        continue;

      const double from_middle = self->y - box.origin.y - box.size.height / 2;

      if (fabs (from_middle) < fabs (offset))
        {
          nearest = item;
          offset = from_middle;
        }
    }
  if (nearest == NULL)
    return;
  self->place = gtk_list_item_get_position (nearest) + (offset > 0);
  mark (self, gtk_widget_get_parent (gtk_list_item_get_child (nearest)), offset > 0);
}

static gboolean
scroll_near_ends (GtkWidget *list, GdkFrameClock *clock, gpointer data)
{
  DropLine *self = data;
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (list));
  const double depth =
      self->y - CLAMP (self->y, SCROLL_ZONE, gtk_widget_get_height (list) - SCROLL_ZONE);

  mark_nearest_gap (self);
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment)
                                            + round (FASTEST_STEP * depth / SCROLL_ZONE));
  return G_SOURCE_CONTINUE;
}

static GdkDragAction
follow (DropLine *self, double x, double y, GtkDropTarget *target)
{
  const GValue *value = gtk_drop_target_get_value (target);

  if (value == NULL || g_value_get_object (value) != self->source)
    return 0;
  self->y = y;
  mark_nearest_gap (self);
  if (self->tick == 0)
    self->tick = gtk_widget_add_tick_callback (self->list, scroll_near_ends, self, NULL);
  return GDK_ACTION_MOVE;
}

static void
leave (DropLine *self)
{
  if (self->tick != 0)
    gtk_widget_remove_tick_callback (self->list, self->tick);
  self->tick = 0;
  mark (self, NULL, FALSE);
}

static gboolean
drop (DropLine *self, const GValue *value, double x, double y, GtkDropTarget *target)
{
  const gboolean welcome = follow (self, x, y, target) != 0;

  leave (self);
  return welcome && gtk_widget_activate_action (self->list, "win.move-to", "u", self->place);
}

static void
free_drop_line (gpointer data)
{
  g_clear_weak_pointer (&((DropLine *) data)->marked);
  g_free (data);
}

void
pz_drop_line_add (GtkListView *list, GHashTable *items, gpointer source)
{
  GtkDropTarget *target = gtk_drop_target_new (G_OBJECT_TYPE (source), GDK_ACTION_MOVE);
  DropLine *self = g_new (DropLine, 1);

  *self = (DropLine){ GTK_WIDGET (list), items, source };
  g_object_set_data_full (G_OBJECT (target), "pz-drop-line", self, free_drop_line);
  gtk_drop_target_set_preload (target, TRUE);
  g_signal_connect_swapped (target, "enter", G_CALLBACK (follow), self);
  g_signal_connect_swapped (target, "motion", G_CALLBACK (follow), self);
  g_signal_connect_swapped (target, "leave", G_CALLBACK (leave), self);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (drop), self);
  gtk_widget_add_controller (self->list, GTK_EVENT_CONTROLLER (target));
}
