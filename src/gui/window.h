/* One pack in one window. It only wires the panels to a PzEditor; its actions are in gui/actions.
 *
 * Properties, for its template: "document", "storage", "draft". */
#pragma once

#include "editor/draft.h"
#include "editor/editor.h"
#include "gui/activity-bar.h"
#include "gui/dialogs/chooser.h"
#include "gui/read-bar.h"

#define PZ_TYPE_WINDOW (pz_window_get_type ())
G_DECLARE_FINAL_TYPE (PzWindow, pz_window, PZ, WINDOW, AdwApplicationWindow)

PzWindow *pz_window_new (GtkApplication *application);

/* Borrowed. */
PzEditor *pz_window_get_editor (PzWindow *self);
PzDocument *pz_window_get_document (PzWindow *self);
const PzPack *pz_window_get_pack (PzWindow *self);
PzDraft *pz_window_get_draft (PzWindow *self);
PzReadBar *pz_window_get_read_bar (PzWindow *self);

/* Adds actions that get the window as their data. Those on boards are enabled only while the pack
 * has one. */
void pz_window_add_actions (PzWindow *self, const GActionEntry *entries, gsize count);
void pz_window_add_actions_on_boards (PzWindow *self, const GActionEntry *entries, gsize count);

/* In the overview, the table stands for the canvas. */
void pz_window_focus_canvas (PzWindow *self);
void pz_window_focus_search (PzWindow *self);

/* Shows plain text for a moment. */
void pz_window_toast (PzWindow *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Runs @work under the activity bar, and takes @input. While other work runs there, it says so and
 * does nothing: an export must not be cancelled by a paste. */
void pz_window_run (PzWindow *self, const char *label, PzActivityEffect effect, const PzWork *work,
                    gpointer input);
gboolean pz_window_is_busy (PzWindow *self);

/* pz_selection_insert(), which says why if the boards do not fit. */
gboolean pz_window_insert (PzWindow *self, const GPtrArray *boards, gboolean rename);

/* pz_choose_target(), which offers the pack's name. */
void pz_window_choose_target (PzWindow *self, const char *title, const char *suffix,
                              PzChosenFunc chosen);
