/* Look-ups across all open documents. @documents is an array of PzDocument, the latest used first.
 */
#pragma once

#include "batch/validate.h"
#include "editor/document.h"

/* A new array of the GFile that any of them has open, or has read boards from. */
GPtrArray *pz_workspace_list_files (const GPtrArray *documents);

/* The one that Save writes to @file, or NULL. */
PzDocument *pz_workspace_find_saving_to (const GPtrArray *documents, GFile *file);

/* A new input with a source for each document that has a file and unsaved work. */
PzInput *pz_workspace_list_unsaved (const GPtrArray *documents);

/* Blocks to put each of those packs in place of its file's in an unshared @input, and appends a new
 * name for each such file to @names. */
void pz_workspace_use_unsaved (const PzInput *unsaved, PzInput *input, GPtrArray *names);

/* The document that has the board of @entry as it was judged, or as the designer has edited it
 * since, and its @place there. NULL if there is none: a board that only has the same id, in another
 * version of the file, is another board. An entry without a file is looked for only in @home. */
PzDocument *pz_workspace_find_entry (const GPtrArray *documents, PzDocument *home,
                                     const PzEntry *entry, guint *place);

/* Makes @viewer start afresh on the pack of @entry as it was judged, or on that board alone if the
 * pack is too large to save. Returns the board's place. */
guint pz_workspace_load_entry (const GPtrArray *documents, PzDocument *viewer,
                               const PzEntry *entry);
