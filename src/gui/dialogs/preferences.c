#include "config.h"

#include "gui/dialogs/preferences.h"

#include "gui/panel.h"

static void
store_style (AdwComboRow *style, GParamSpec *property, GSettings *settings)
{
  g_settings_set_enum (settings, "color-scheme", (int) adw_combo_row_get_selected (style));
}

void
pz_preferences_present (GtkWindow *parent)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (PZ_RESOURCE_PATH "/ui/dialogs/preferences.ui");
  g_autoptr (GSettings) settings = g_settings_new (PZ_APP_ID);
  GtkWindow *dialog = GTK_WINDOW (gtk_builder_get_object (builder, "dialog"));
  AdwComboRow *style = ADW_COMBO_ROW (gtk_builder_get_object (builder, "style"));

  /* The binding keeps the settings alive. */
  g_settings_bind (settings, "author", gtk_builder_get_object (builder, "author"), "text",
                   G_SETTINGS_BIND_DEFAULT);
  adw_combo_row_set_selected (style, g_settings_get_enum (settings, "color-scheme"));
  g_signal_connect_object (style, "notify::selected", G_CALLBACK (store_style), settings,
                           G_CONNECT_DEFAULT);
  gtk_window_set_transient_for (dialog, parent);
  gtk_window_present (dialog);
}
