/* The application's look-ups across its windows. editor/workspace.h has the rules. */
#pragma once

#include "editor/workspace.h"
#include "gui/window.h"

/* New arrays of what is borrowed: each PzWindow, and its PzDocument. The latest used is first. */
GPtrArray *pz_application_list_windows (void);
GPtrArray *pz_application_list_documents (void);

/* A new array of the GFile that no export may replace: those open, and those imported from. */
GPtrArray *pz_application_list_open_files (void);

/* These return NULL if there is no such window. */
PzWindow *pz_application_find_window (PzDocument *document);
PzWindow *pz_application_find_saving_to (GFile *file);

/* These present a window: a new one; the one used last, or a first one; @window if it is blank,
 * otherwise a new one. */
PzWindow *pz_application_present_new (void);
PzWindow *pz_application_present_front (void);
PzWindow *pz_application_present_blank (PzWindow *window);

/* Saves each of @documents that has unsaved work, as Save does in its window. */
void pz_application_save_all (const GPtrArray *documents);
