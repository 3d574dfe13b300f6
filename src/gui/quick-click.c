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

/* A popover's grab keeps its events from the window, so each needs a controller of its own. */
static gboolean
protect_surface (GSignalInvocationHint *hint, guint count, const GValue *values, gpointer unused)
{
  static const char key[] = "pz-quick-click";
  GObject *widget = g_value_get_object (values);

  if (GTK_IS_NATIVE (widget) && g_object_get_data (widget, key) == NULL)
    {
      GtkEventController *controller = gtk_event_controller_legacy_new ();

      gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
      g_signal_connect (controller, "event", G_CALLBACK (drop_early_motion), NULL);
      gtk_widget_add_controller (GTK_WIDGET (widget), controller);
      g_object_set_data (widget, key, controller);
    }
  return TRUE;
}

void
pz_protect_quick_clicks (void)
{
  g_autoptr (GTypeClass) with_signals = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("realize", G_TYPE_FROM_CLASS (with_signals)), 0,
                              protect_surface, NULL, NULL);
}
