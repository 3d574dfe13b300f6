/* Files that a sandbox sees through the document portal. Each is alone in a folder of the portal's,
 * which loses any other file that is written there. */
#pragma once

#include "formats/sandbox.h"

/* A grant from a chooser lasts. One for a file that was dropped or handed in ends at logout. */
void pz_portal_mark_lasting (GFile *file);
gboolean pz_portal_path_lasts (GFile *file);

/* A new folder in which a chooser starts beside @file, or NULL if none can be named. */
GFile *pz_portal_get_chooser_folder (GFile *file);
