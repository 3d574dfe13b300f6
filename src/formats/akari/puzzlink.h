/* The addresses of puzz.link and pzv.jp. */
#pragma once

#include "formats/text/import.h"

/* Whether @text starts with the "p?TYPE" of an address, for any puzzle. */
gboolean pz_puzzlink_starts (const char *text);

/* Reads the unescaped address that starts at @cursor, and leaves that at its end or its fault. */
PzGrid *pz_puzzlink_parse (PzImport *import, const char **cursor, GError **error);

void pz_puzzlink_append (GString *text, const PzPuzzle *puzzle);
