/* Keeps a document and its file in step, off the main thread: it saves, and it watches the file. A
 * change on disk is loaded at once where nothing is unsaved; otherwise the document is outdated.
 *
 * Properties: "saving", "outdated".
 * Signal "saved" (GError *error): saving has ended; see pz_origin_save() for the errors.
 * Signal "reload-failed" (GPtrArray *problems): after pz_storage_reload(), each a PzProblem. */
#pragma once

#include "editor/document.h"

#define PZ_TYPE_STORAGE (pz_storage_get_type ())
G_DECLARE_FINAL_TYPE (PzStorage, pz_storage, PZ, STORAGE, GObject)

PzStorage *pz_storage_new (PzDocument *document);

/* Starts pz_origin_save() on the present pack, unless it is saving already. */
void pz_storage_save (PzStorage *self, GFile *target, gboolean overwrite, GPtrArray *open_files);
gboolean pz_storage_is_saving (PzStorage *self);

/* Looks at the file now. Shares and the portal's files do not report their changes. */
void pz_storage_check (PzStorage *self);

/* Whether the file holds something newer than what the document started from. */
gboolean pz_storage_is_outdated (PzStorage *self);

/* Loads the file in place of any unsaved work, which Undo brings back. */
void pz_storage_reload (PzStorage *self);
