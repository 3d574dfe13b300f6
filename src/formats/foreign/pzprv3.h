/* The files that the puzz.link editor saves. */
#pragma once

#include "formats/foreign/import.h"
#include "formats/foreign/line.h"

gboolean pz_pzprv3_starts (const char *line);

/* Reads the file that starts at @line, and moves that past it. */
void pz_pzprv3_read (PzImport *import, PzLine *line);

void pz_pzprv3_append (GString *text, const PzGrid *grid);
