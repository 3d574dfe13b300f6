#pragma once

#include <adwaita.h>

#define PZ_TYPE_PREFERENCES (pz_preferences_get_type ())
G_DECLARE_FINAL_TYPE (PzPreferences, pz_preferences, PZ, PREFERENCES, AdwPreferencesWindow)

void pz_preferences_present (GtkWindow *parent);
