/* Bringing boards in: Open, Import, the examples, and whatever is dropped or pasted. */
#pragma once

#include "gui/window.h"

void pz_add_open_actions (PzWindow *self);

/* For the application's "open". */
void pz_open_from_desktop (GApplication *application, GFile **files, int count);

/* Takes in a GdkFileList or a string that was dropped or pasted. Files open in a blank window, and
 * join the pack in any other. */
void pz_receive (PzWindow *self, const GValue *value);

/* Starts afresh on what the window was opened on, now that @files, which are among that, are to be
 * read in another way. */
void pz_open_again (PzWindow *self, GPtrArray *files);
