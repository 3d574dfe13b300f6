/* What a Flatpak's sandbox does to files. */
#pragma once

#include <gio/gio.h>

/* Whether @file is seen through the document portal. */
gboolean pz_portal_has (GFile *file);

/* The portal gives each grant of a file its own path and inode. Where @file may have such aliases,
 * this is a new copy of the name that they share; else NULL. */
char *pz_sandbox_name_among_aliases (GFile *file);

/* Whether @folder exists only in the sandbox's memory, so that what is put there is lost on exit.
 */
gboolean pz_sandbox_discards (const char *folder);
