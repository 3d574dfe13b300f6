#include "gui/list-gestures.h"

#include <math.h>

#include "editor/board-list.h"
#include "gui/panel.h"
#include "gui/thumbnail.h"

/* In pixels: how near an end the list starts to scroll, and its step in a frame at the very end. */
#define SCROLL_ZONE 28.0
#define FASTEST_STEP 16.0

typedef struct
{
  GtkWidget *list;
  GHashTable *items;
  GtkPopover *menu;

  double y;
  guint tick;
  guint place;       /* where a drop would put the boards */
  GtkWidget *marked; /* weak: the row that draws the line */
} Gestures;

static void
mark (Gestures *self, GtkWidget *row, gboolean below)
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

static GtkWidget *
row_of (const Gestures *self, GtkListItem *item)
{
  GtkWidget *row = gtk_list_item_get_child (item);

  while (gtk_widget_get_parent (row) != self->list)
    row = gtk_widget_get_parent (row);
  return row;
}

/* NULL in an empty list. @offset is how far @y lies below the middle of that item. */
static GtkListItem *
find_nearest (const Gestures *self, double y, double *offset)
{
  GtkListItem *nearest = NULL;
  GHashTableIter iter;
  gpointer item;

  *offset = G_MAXDOUBLE;
  g_hash_table_iter_init (&iter, self->items);
  while (g_hash_table_iter_next (&iter, &item, NULL))
    {
      GtkWidget *child = gtk_list_item_get_child (item);
      graphene_rect_t box;

      if (!gtk_widget_get_mapped (child) || !gtk_widget_compute_bounds (child, self->list, &box))
        continue;

      const double from_middle = y - box.origin.y - box.size.height / 2;

      if (fabs (from_middle) < fabs (*offset))
        {
          nearest = item;
          *offset = from_middle;
        }
    }
  return nearest;
}

static void
mark_nearest_gap (Gestures *self)
{
  double offset;
  GtkListItem *nearest = find_nearest (self, self->y, &offset);

  if (nearest == NULL)
    return;
  self->place = pz_board_item_get_place (gtk_list_item_get_item (nearest)) + (offset > 0);
  mark (self, row_of (self, nearest), offset > 0);
}

/* Returns the item at @y, or NULL below the last. */
static GtkListItem *
choose_unless_chosen (const Gestures *self, double y)
{
  double offset;
  GtkListItem *item = find_nearest (self, y, &offset);
  GtkSelectionModel *model = gtk_list_view_get_model (GTK_LIST_VIEW (self->list));

  if (item == NULL || offset > gtk_widget_get_allocated_height (row_of (self, item)) / 2.0 + 2)
    return NULL;
  if (!gtk_selection_model_is_selected (model, gtk_list_item_get_position (item)))
    gtk_selection_model_select_item (model, gtk_list_item_get_position (item), TRUE);
  return item;
}

/* The whole row would hide the line that shows where it drops. */
static GdkContentProvider *
begin_drag (Gestures *self, double x, double y, GtkDragSource *source)
{
  GtkListItem *item = choose_unless_chosen (self, y);
  GtkWidget *thumbnail = item != NULL ? gtk_list_item_get_child (item) : NULL;
  g_autoptr (GdkPaintable) live = NULL;
  g_autoptr (GdkPaintable) picture = NULL;

  if (item == NULL)
    return NULL;
  while (!PZ_IS_THUMBNAIL (thumbnail))
    thumbnail = gtk_widget_get_first_child (thumbnail);
  live = gtk_widget_paintable_new (thumbnail);
  picture = gdk_paintable_get_current_image (live);
  gtk_drag_source_set_icon (source, picture, 0, 0);
  return gdk_content_provider_new_typed (GTK_TYPE_LIST_VIEW, self->list);
}

/* On release: a menu that opened on the press would leave the row looking pressed. */
static void
open_menu (Gestures *self, int presses, double x, double y)
{
  choose_unless_chosen (self, y);
  gtk_widget_translate_coordinates (self->list, gtk_widget_get_parent (GTK_WIDGET (self->menu)), x,
                                    y, &x, &y);
  /* GTK 4.8 forgets the parent's padding, and cannot place a menu left of the screen. */
  gtk_popover_set_pointing_to (self->menu, &(GdkRectangle){ MAX ((int) x, 0), (int) y, 1, 1 });
  gtk_popover_popup (self->menu);
}

static gboolean
scroll_near_ends (GtkWidget *list, GdkFrameClock *clock, gpointer data)
{
  Gestures *self = data;
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (list));
  const double depth =
      self->y - CLAMP (self->y, SCROLL_ZONE, gtk_widget_get_height (list) - SCROLL_ZONE);

  mark_nearest_gap (self);
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment)
                                            + round (FASTEST_STEP * depth / SCROLL_ZONE));
  return G_SOURCE_CONTINUE;
}

static GdkDragAction
follow (Gestures *self, double x, double y, GtkDropTarget *target)
{
  const GValue *value = gtk_drop_target_get_value (target);

  if (value == NULL || g_value_get_object (value) != G_OBJECT (self->list))
    return 0;
  self->y = y;
  mark_nearest_gap (self);
  if (self->tick == 0)
    self->tick = gtk_widget_add_tick_callback (self->list, scroll_near_ends, self, NULL);
  return GDK_ACTION_MOVE;
}

static void
leave (Gestures *self)
{
  if (self->tick != 0)
    gtk_widget_remove_tick_callback (self->list, self->tick);
  self->tick = 0;
  mark (self, NULL, FALSE);
}

static gboolean
drop (Gestures *self, const GValue *value, double x, double y, GtkDropTarget *target)
{
  const gboolean is_accepted = follow (self, x, y, target) != 0;

  leave (self);
  return is_accepted && gtk_widget_activate_action (self->list, "win.move-to", "u", self->place);
}

static void
free_gestures (gpointer data)
{
  g_clear_weak_pointer (&((Gestures *) data)->marked);
  g_free (data);
}

GMenuModel *
pz_board_menu (void)
{
  static GtkBuilder *builder;

  if (builder == NULL)
    builder = gtk_builder_new_from_resource (PZ_RESOURCE_PATH "/ui/board-menu.ui");
  return G_MENU_MODEL (gtk_builder_get_object (builder, "board_menu"));
}

GtkEventController *
pz_list_gestures_add (GtkListView *list, GHashTable *items, GtkPopoverMenu *menu)
{
  GtkDropTarget *target = gtk_drop_target_new (GTK_TYPE_LIST_VIEW, GDK_ACTION_MOVE);
  GtkDragSource *source = gtk_drag_source_new ();
  GtkGesture *click = gtk_gesture_click_new ();
  Gestures *self = g_new (Gestures, 1);

  *self = (Gestures){ GTK_WIDGET (list), items, GTK_POPOVER (menu) };
  g_object_set_data_full (G_OBJECT (target), "pz-gestures", self, free_gestures);
  gtk_drop_target_set_preload (target, TRUE);
  g_signal_connect_swapped (target, "enter", G_CALLBACK (follow), self);
  g_signal_connect_swapped (target, "motion", G_CALLBACK (follow), self);
  g_signal_connect_swapped (target, "leave", G_CALLBACK (leave), self);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (drop), self);
  gtk_widget_add_controller (self->list, GTK_EVENT_CONTROLLER (target));

  gtk_popover_menu_set_menu_model (menu, pz_board_menu ());
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), GDK_BUTTON_SECONDARY);
  g_signal_connect_swapped (click, "released", G_CALLBACK (open_menu), self);
  gtk_widget_add_controller (self->list, GTK_EVENT_CONTROLLER (click));

  gtk_drag_source_set_actions (source, GDK_ACTION_MOVE);
  g_signal_connect_swapped (source, "prepare", G_CALLBACK (begin_drag), self);
  gtk_widget_add_controller (self->list, GTK_EVENT_CONTROLLER (source));
  return GTK_EVENT_CONTROLLER (source);
}
