#include "gui/window-layout.h"

static gboolean
store_size (GtkWindow *window, GSettings *settings)
{
  int width;
  int height;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set_int (settings, "window-width", width);
  g_settings_set_int (settings, "window-height", height);
  g_settings_set_boolean (settings, "window-maximized", gtk_window_is_maximized (window));
  return GDK_EVENT_PROPAGATE;
}

typedef struct
{
  GSettings *settings;
  const char *key;
  AdwFlap *flap;
} Pane;

/* A pane that a narrow window folded away was not the designer's choice. */
static gboolean
store_pane (const Pane *pane)
{
  if (!adw_flap_get_folded (pane->flap))
    g_settings_set_boolean (pane->settings, pane->key, adw_flap_get_reveal_flap (pane->flap));
  return GDK_EVENT_PROPAGATE;
}

static void
keep_pane (gpointer window, Pane pane)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (pane.key, pane.flap, "reveal-flap");
  Pane *kept = g_memdup2 (&pane, sizeof pane);

  g_action_map_add_action (window, G_ACTION (action));
  adw_flap_set_reveal_flap (pane.flap, g_settings_get_boolean (pane.settings, pane.key));
  g_object_set_data_full (window, pane.key, kept, g_free);
  g_signal_connect_swapped (window, "close-request", G_CALLBACK (store_pane), kept);
}

void
pz_window_keep_layout (gpointer window, GSettings *settings, AdwFlap *boards, AdwFlap *inspector)
{
  gtk_window_set_default_size (window, g_settings_get_int (settings, "window-width"),
                               g_settings_get_int (settings, "window-height"));
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (window);
  g_signal_connect (window, "close-request", G_CALLBACK (store_size), settings);
  keep_pane (window, (Pane){ settings, "show-boards", boards });
  keep_pane (window, (Pane){ settings, "show-inspector", inspector });
}
