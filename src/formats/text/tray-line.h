/* The line of a text grid that lists the tiles. */
#pragma once

#include "formats/text/import.h"
#include "formats/text/line.h"

/* Whether @line, though it starts with "tray", is a title such as "Tray practice". */
gboolean pz_tray_line_is_title (const char *line);

/* Gives @puzzle the tiles in @count lines from @first on, or tells @import why not. */
gboolean pz_tray_lines_read (PzLine first, guint count, PzPuzzle *puzzle, PzImport *import);

/* Appends nothing for a puzzle without a tray. */
void pz_tray_line_append (GString *text, const PzPuzzle *puzzle);
