/* The saved games of Simon Tatham's Portable Puzzle Collection. */
#pragma once

#include "formats/text/import.h"
#include "formats/text/line.h"

gboolean pz_saved_game_starts (const char *line);

/* Reads the game that starts at @line, and moves that past it. */
void pz_saved_game_read (PzImport *import, PzLine *line);
