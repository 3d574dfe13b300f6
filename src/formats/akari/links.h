/* Boards that fit in a sentence: puzz.link addresses and Light Up game IDs. */
#pragma once

#include "formats/text/import.h"
#include "formats/text/line.h"

gboolean pz_links_have_address (const char *line);
gboolean pz_links_have_game_id (const char *line);

/* Reads every one in @line, and moves on to the next line. */
void pz_links_read (PzImport *import, PzLine *line);
