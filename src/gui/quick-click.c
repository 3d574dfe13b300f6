#include "gui/quick-click.h"

#include <gtk/gtk.h>

#define ANY_BUTTON (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK)

static gboolean
drop_early_motion (GtkEventController *controller, GdkEvent *event, gpointer unused)
{
  static gboolean awaits_release;
  const GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE)
    awaits_release = type == GDK_BUTTON_PRESS;
  if (type != GDK_MOTION_NOTIFY || (gdk_event_get_modifier_state (event) & ANY_BUTTON) != 0)
    return GDK_EVENT_PROPAGATE;

  /* A real motion has a time, and means that the release went elsewhere. */
  if (gdk_event_get_time (event) != GDK_CURRENT_TIME)
    awaits_release = FALSE;
  return awaits_release;
}

static void
protect_new_windows (GListModel *windows, guint position, guint removed, guint added)
{
  for (guint i = position; i < position + added; i++)
    {
      g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i);
      GtkEventController *controller = gtk_event_controller_legacy_new ();

      gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
      g_signal_connect (controller, "event", G_CALLBACK (drop_early_motion), NULL);
      gtk_widget_add_controller (window, controller);
    }
}

void
pz_protect_quick_clicks (void)
{
  g_signal_connect (gtk_window_get_toplevels (), "items-changed", G_CALLBACK (protect_new_windows),
                    NULL);
}
