/* Drafts on disk. Each is a folder in the state folder, with the pack and a note of where it came
 * from. Its window holds a lock on the folder, which the system frees after a crash. All of this
 * blocks, so it belongs on a worker thread. */
#pragma once

#include "editor/origin.h"

/* Reference-counted. The last reference frees the lock, and leaves the files as they are. */
typedef struct PzDraftFolder PzDraftFolder;

/* It owns its members. */
typedef struct
{
  PzDraftFolder *folder;
  PzPack *pack; /* NULL for no draft */
  PzOrigin *origin;
  guint serial; /* higher for later content */
} PzDraftContent;

/* A folder that no other window has. Nothing is made until it is written. */
PzDraftFolder *pz_draft_folder_new (void);
PzDraftFolder *pz_draft_folder_ref (PzDraftFolder *folder);
void pz_draft_folder_unref (PzDraftFolder *folder);

/* Makes the folder hold @content, or removes it if there is no pack. Threads take turns, and
 * content never replaces what has a higher serial. */
gboolean pz_draft_store (const PzDraftContent *content, GError **error);

/* A new array of PzDraftContent: the drafts that no window holds, each now locked. */
GPtrArray *pz_draft_find_orphans (void);

void pz_draft_content_free (PzDraftContent *content);
