/* Playtest results among the files and text that a window is given. */
#pragma once

#include <gio/gio.h>

#include "editor/document.h"

/* They are not read yet, since that needs the pack that they are for. */
typedef struct PzResultsImport PzResultsImport;

/* Blocks to move the results out of @files, an array of GFile, and a folder that holds only results
 * too. If @text is results, it is taken and set to NULL. Returns NULL where there are none. */
PzResultsImport *pz_results_import_take (GPtrArray *files, const char **text,
                                         GCancellable *cancellable);
void pz_results_import_free (PzResultsImport *self);

/* Adds them to @document as one step. Returns how many attempts were new. Each file that is refused
 * goes into @problems, and each other counts in @accepted. */
guint pz_results_import_apply (const PzResultsImport *self, PzDocument *document, guint *accepted,
                               GPtrArray *problems);
