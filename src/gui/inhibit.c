#include "gui/inhibit.h"

#include <glib/gi18n.h>

typedef struct
{
  GObject *object;
  gulong handler;
  const char *reason;
  guint cookie;
} Inhibitor;

static void
set_inhibited (Inhibitor *self, gboolean inhibited)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());

  if (self->cookie != 0)
    gtk_application_uninhibit (application, self->cookie);
  self->cookie = inhibited ? gtk_application_inhibit (
                     application, NULL, GTK_APPLICATION_INHIBIT_LOGOUT, _ (self->reason))
                           : 0;
}

static void
follow_property (GObject *object, GParamSpec *property, Inhibitor *self)
{
  gboolean set;

  g_object_get (object, property->name, &set, NULL);
  if (set != (self->cookie != 0))
    set_inhibited (self, set);
}

static void
finish (Inhibitor *self)
{
  set_inhibited (self, FALSE);
  g_signal_handler_disconnect (self->object, self->handler);
  g_free (self);
}

void
pz_inhibit_logout_while (gpointer widget, gpointer object, const char *property, const char *reason)
{
  g_autofree char *signal = g_strconcat ("notify::", property, NULL);
  Inhibitor *self = g_new (Inhibitor, 1);

  *self =
      (Inhibitor){ object, g_signal_connect (object, signal, G_CALLBACK (follow_property), self),
                   reason };
  g_signal_connect_swapped (widget, "destroy", G_CALLBACK (finish), self);
}
