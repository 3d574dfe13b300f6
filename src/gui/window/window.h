/* One pack in one window. It only wires the panels together; its actions are in the files beside.
 */
#pragma once

#include <adwaita.h>

#define PZ_TYPE_WINDOW (pz_window_get_type ())
G_DECLARE_FINAL_TYPE (PzWindow, pz_window, PZ, WINDOW, AdwApplicationWindow)

PzWindow *pz_window_new (GtkApplication *application);

/* Presents the window that was used last, or a first one, which offers any drafts left behind. */
PzWindow *pz_window_find_or_new (GtkApplication *application);

/* Opens an array of GFile, files or folders, as one pack: here if this window is blank, otherwise
 * in a new one. */
void pz_window_open (PzWindow *self, GPtrArray *files);
