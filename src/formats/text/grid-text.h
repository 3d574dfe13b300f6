/* Grids of any kind in plain text and in spreadsheets: which lines make a board. */
#pragma once

#include "formats/text/import.h"
#include "formats/text/line.h"

/* Reads boards from @line on, up to the end or to a line of another format. */
void pz_grid_text_read (PzImport *import, PzLine *line);

/* Appends the rows and the tray. */
void pz_grid_text_append (GString *text, const PzPuzzle *puzzle);
