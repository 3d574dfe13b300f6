/* The files that the puzz.link editor saves. */
#pragma once

#include "formats/text/import.h"

gboolean pz_pzprv3_starts (const char *line);

/* Reads a file that stands in an address, from @cursor on, and leaves that at its end or its fault.
 */
PzGrid *pz_pzprv3_parse (PzImport *import, const char **cursor, GError **error);
