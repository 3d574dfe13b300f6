#include "config.h"

#include "gui/dialogs/preferences.h"

#include "gui/panel.h"

struct _PzPreferences
{
  AdwPreferencesWindow parent_instance;
  AdwComboRow *style;
  GtkEditable *author;
};

G_DEFINE_FINAL_TYPE (PzPreferences, pz_preferences, ADW_TYPE_PREFERENCES_WINDOW)

static void
store_style (AdwComboRow *style, GParamSpec *property, GSettings *settings)
{
  g_settings_set_enum (settings, "color-scheme", (int) adw_combo_row_get_selected (style));
}

static void
pz_preferences_class_init (PzPreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PZ_RESOURCE_PATH "/ui/dialogs/preferences.ui");
  gtk_widget_class_bind_template_child (widget_class, PzPreferences, style);
  gtk_widget_class_bind_template_child (widget_class, PzPreferences, author);
}

static void
pz_preferences_init (PzPreferences *self)
{
  g_autoptr (GSettings) settings = g_settings_new (PZ_APP_ID);

  gtk_widget_init_template (GTK_WIDGET (self));
  /* The binding keeps the settings alive. */
  g_settings_bind (settings, "author", self->author, "text", G_SETTINGS_BIND_DEFAULT);
  adw_combo_row_set_selected (self->style, g_settings_get_enum (settings, "color-scheme"));
  g_signal_connect_object (self->style, "notify::selected", G_CALLBACK (store_style), settings,
                           G_CONNECT_DEFAULT);
}

void
pz_preferences_present (GtkWindow *parent)
{
  gtk_window_present (g_object_new (PZ_TYPE_PREFERENCES, "transient-for", parent, NULL));
}
