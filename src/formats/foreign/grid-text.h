/* Grids of either kind in plain text and in spreadsheets: which lines make a board. */
#pragma once

#include "formats/foreign/import.h"
#include "formats/foreign/line.h"

/* Reads boards from @line on, up to the end or to a line for which @stops_at is true. */
void pz_grid_text_read (PzImport *import, PzLine *line, gboolean (*stops_at) (const char *line));

/* Appends the rows and the tray. */
void pz_grid_text_append (GString *text, const PzPuzzle *puzzle);
