/* A region of a board on the clipboard. Other programs see its rows as text. */
#pragma once

#include <gtk/gtk.h>

#include "core/puzzle.h"

void pz_clipboard_set_piece (GdkClipboard *clipboard, const PzPuzzle *piece);

/* A new reference, or NULL if the clipboard holds something else. */
PzPuzzle *pz_clipboard_get_piece (GdkClipboard *clipboard);
