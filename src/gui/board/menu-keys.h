/* Keys that are read from a menu, so that what it shows is what works. */
#pragma once

#include <gtk/gtk.h>

/* A new controller with a shortcut for each item of @menu, at any depth, that has an "accel". An
 * item's "trigger", where it has one, lists more keys than the one on show. */
GtkEventController *pz_menu_keys_new (GMenuModel *menu, GtkShortcutScope scope);
