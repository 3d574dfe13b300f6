/* The list of keys. GtkShortcutsWindow cannot scroll, so large text pushes it off a small screen.
 */
#pragma once

#include <adwaita.h>

/* Gives the actions their keys. */
void pz_shortcuts_install (GtkApplication *application);

void pz_shortcuts_present (GtkApplication *application);
