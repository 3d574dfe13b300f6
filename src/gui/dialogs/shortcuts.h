/* Gives the actions their keys. */
void pz_shortcuts_install (GtkApplication *application);

/* The list of keys. GtkShortcutsWindow cannot scroll, so large text pushes it off a small screen.
 */
#pragma once

#include <adwaita.h>

void pz_shortcuts_present (GtkApplication *application);
