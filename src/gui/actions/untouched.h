/* A board on which nothing is drawn can be approved, but is hardly meant to ship. */
#pragma once

#include "gui/window.h"

typedef void (*PzProceedFunc) (PzWindow *window, gpointer data);

/* Asks about the untouched boards of the pack in @slot, which is part of @data, if it has any.
 * To leave them out, a copy without them takes its place. Then @proceed takes @data; after Cancel,
 * @free_data does. */
void pz_ask_about_untouched (PzWindow *window, PzPack **slot, PzProceedFunc proceed, gpointer data,
                             GDestroyNotify free_data);
