#pragma once

#include <adwaita.h>

void pz_preferences_present (GtkWindow *parent);
