#pragma once

#include <gtk/gtk.h>

/* Gives each PzWindow of @application its actions, and opens the files that the desktop sends. */
void pz_actions_connect (GtkApplication *application);
