/* Playtest results among the files and text that a window is given. */
#pragma once

#include <gio/gio.h>

#include "editor/document.h"

/* They are not read yet, since that needs the pack that they are for. */
typedef struct PzInbox PzInbox;

/* Blocks to move the results out of @files, an array of GFile, and a folder that holds only results
 * too. If @text is results, it is taken and set to NULL. Returns NULL where there are none. */
PzInbox *pz_inbox_take (GPtrArray *files, const char **text, GCancellable *cancellable);
void pz_inbox_free (PzInbox *inbox);

/* Adds them to @document as one step. Returns how many attempts were new. Each file that is refused
 * goes into @problems, and each other counts in @accepted. */
guint pz_inbox_deliver (const PzInbox *inbox, PzDocument *document, guint *accepted,
                        GPtrArray *problems);
