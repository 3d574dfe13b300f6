/* What the window shares with the files that hold its actions. */
#pragma once

#include "editor/draft.h"
#include "gui/activity-bar.h"
#include "gui/board-view.h"
#include "gui/dialogs/notice.h"
#include "gui/dialogs/picture-options.h"
#include "gui/files.h"
#include "gui/sidebar.h"
#include "gui/window/window.h"

struct _PzWindow
{
  AdwApplicationWindow parent_instance;
  AdwWindowTitle *title;
  GtkMenuButton *new_button;
  AdwSplitButton *open_button;
  AdwSplitButton *export_button;
  GtkWidget *boards_button;
  GMenu *kinds_menu;
  GMenu *recent_menu;
  AdwToastOverlay *toasts;
  GtkStack *pages;
  AdwFlap *boards_flap;
  AdwFlap *inspector_flap;
  PzSidebar *sidebar;
  PzBoardView *board_view;
  PzActivityBar *activity;

  PzEditor *editor;
  PzDraft *draft;
  GSettings *settings;
  GPtrArray *sources; /* GFile: what boards were imported from, never to be written over */
  GFile *origin;      /* the foreign file that was opened here, which names the pack; may be NULL */
  AdwToast *toast;    /* weak */
  PzWindow *viewer;   /* weak: where the boards of a validation were last shown */
  PzPictureChoice pictures;
  PzJob recovering;
  PzJob saving;
  gboolean close_when_saved;
};

/* One for each file of actions. */
void pz_window_add_board_actions (PzWindow *self);
void pz_window_add_clipboard_actions (PzWindow *self);
void pz_window_add_export_actions (PzWindow *self);
void pz_window_add_open_actions (PzWindow *self);
void pz_window_add_picture_actions (PzWindow *self);
void pz_window_add_recent_actions (PzWindow *self);
void pz_window_add_save_actions (PzWindow *self);
void pz_window_add_tool_actions (PzWindow *self);
void pz_window_add_view_actions (PzWindow *self);

/* Adds actions that are enabled only while the pack has a board. */
void pz_window_add_actions_on_boards (PzWindow *self, const GActionEntry *entries, gsize count);

/* A new array of the GFile that any window has open, or has read boards from. */
GPtrArray *pz_window_list_open_files (PzWindow *self);

/* A new name for the pack: its title, else its file's. */
char *pz_window_get_name (PzWindow *self);

/* The same without a file name's endings, to name a new file after. */
char *pz_window_get_stem (PzWindow *self);

/* This window if it is blank, otherwise a new one, presented. */
PzWindow *pz_window_find_room (PzWindow *self);

/* The window whose pack is saved to @file, or NULL. */
PzWindow *pz_window_find_saving_to (PzWindow *self, GFile *file);

/* Puts an array of PzBoard after the selected boards as one undoable step, and selects them. See
 * pz_arrange_insert() for @rename. Says why and returns FALSE if they do not fit. */
gboolean pz_window_insert (PzWindow *self, const GPtrArray *boards, gboolean rename);

/* Adds a detail about @board to @notice. Choosing it closes the notice, and selects the board. */
void pz_window_add_remark (PzWindow *self, PzNotice *notice, const PzBoard *board,
                           const char *title, const char *message);

/* A new pack of the boards that are selected in the sidebar. */
PzPack *pz_window_get_chosen (PzWindow *self);

/* Shows plain text for a moment, and returns the toast, borrowed. */
AdwToast *pz_window_toast (PzWindow *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

void pz_window_remember_file (PzWindow *self, GFile *file);

/* Shows what was read in place of this window's pack. */
void pz_window_load (PzWindow *self, const PzSource *source);

/* Takes in a GdkFileList or a string that was dropped or pasted. Files open in a blank window, and
 * join the pack in any other. */
void pz_window_receive (PzWindow *self, const GValue *value);

/* A new array of every PzWindow, borrowed. */
GPtrArray *pz_window_list_all (PzWindow *self);

/* Runs @work under the activity bar, and takes @input. While other work runs there, it says so and
 * does nothing: an export must not be cancelled by a paste. */
void pz_window_run (PzWindow *self, const char *label, PzActivityEffect effect, const PzWork *work,
                    gpointer input);

void pz_window_watch_draft (PzWindow *self);
void pz_window_offer_drafts (PzWindow *self);
