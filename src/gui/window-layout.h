#pragma once

#include <adwaita.h>

/* Gives @window the size and panes that @settings hold, with the actions "show-boards" and
 * "show-inspector", and stores them when it is closed. @settings must live as long. */
void pz_window_keep_layout (gpointer window, GSettings *settings, AdwFlap *boards,
                            AdwFlap *inspector);
