/* Boards that fit in a sentence: puzz.link addresses and Light Up game IDs. */
#pragma once

#include "formats/foreign/import.h"
#include "formats/foreign/line.h"

gboolean pz_links_found (const char *line);

/* Reads every one in @line, and moves on to the next line. */
void pz_links_read (PzImport *import, PzLine *line);
