#include "gui/dialogs/closing.h"

#include <adwaita.h>

static gboolean
quit (GtkWidget *dialog, GVariant *arguments, gpointer unused)
{
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "quit", NULL);
  return TRUE;
}

static void
add_key (GtkEventController *keys, guint key, GtkShortcutAction *action)
{
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (key, GDK_CONTROL_MASK), action));
}

/* With "destroy-with-parent", GTK 4.8 lets a dialog that is still in use point at a freed parent.
 */
static void
end_with_parent (GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, NULL);
  gtk_window_destroy (dialog);
}

static gboolean
set_up_dialog (GSignalInvocationHint *hint, guint count, const GValue *values, gpointer unused)
{
  gpointer widget = g_value_get_object (values);

  if (ADW_IS_WINDOW (widget))
    {
      GtkEventController *keys = gtk_shortcut_controller_new ();

      add_key (keys, GDK_KEY_w, gtk_named_action_new ("window.close"));
      add_key (keys, GDK_KEY_q, gtk_callback_action_new (quit, NULL, NULL));
      gtk_widget_add_controller (widget, keys);
    }
  if ((ADW_IS_WINDOW (widget) || ADW_IS_MESSAGE_DIALOG (widget))
      && gtk_window_get_transient_for (widget) != NULL)
    g_signal_connect_object (gtk_window_get_transient_for (widget), "unrealize",
                             G_CALLBACK (end_with_parent), widget, G_CONNECT_SWAPPED);
  return TRUE;
}

void
pz_dialogs_set_up_closing (void)
{
  g_autoptr (GTypeClass) with_signals = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("realize", G_TYPE_FROM_CLASS (with_signals)), 0,
                              set_up_dialog, NULL, NULL);
}
