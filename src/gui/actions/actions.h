/* A window's actions, in groups. Those of open.h and export.h complete them. */
#pragma once

#include "gui/window.h"

/* Adding, generating, deleting and arranging the boards of the pack. */
void pz_add_board_actions (PzWindow *self);

/* Copying whole boards in any format, and pasting them. */
void pz_add_clipboard_actions (PzWindow *self);

/* Export for My Game: takes a sample of the game's file once, and writes in its shape. */
void pz_add_game_export_actions (PzWindow *self);

/* Whether the board is edited or played, and Undo and Redo for either. */
void pz_add_mode_actions (PzWindow *self);

/* Pictures of boards and of the curve, into a file or onto the clipboard. */
void pz_add_picture_actions (PzWindow *self);

/* What the line on how a file was read offers: other rules, or another reading. */
void pz_add_read_again_actions (PzWindow *self);

/* Save and Reload, and the questions that keep work from being lost. */
void pz_add_save_actions (PzWindow *self);

/* Validate, and the way from its rows to their boards. */
void pz_add_validate_actions (PzWindow *self);

/* Offers the drafts that a crash left behind. */
void pz_offer_drafts (PzWindow *self);
