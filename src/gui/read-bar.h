/* Says in one line how files were read, and offers to change that.
 *
 * Signal "switch-rules" (const char *rules): the designer takes the rules that were suggested.
 * Signal "change": the designer wants to choose how the files are read. */
#pragma once

#include <adwaita.h>

#include "editor/read-note.h"

#define PZ_TYPE_READ_BAR (pz_read_bar_get_type ())
G_DECLARE_FINAL_TYPE (PzReadBar, pz_read_bar, PZ, READ_BAR, AdwBin)

/* NULL hides it. A note that the designer has closed stays hidden. */
void pz_read_bar_show (PzReadBar *self, const PzReadNote *note);

/* Borrowed; may be NULL. */
const PzReadNote *pz_read_bar_get_note (PzReadBar *self);
