/* The line of a text grid that lists MathMaster's tiles. */
#pragma once

#include "formats/foreign/import.h"
#include "formats/foreign/line.h"

/* Whether @line, though it starts with "tray", is a title such as "Tray practice". */
gboolean pz_tray_line_is_title (const char *line);

/* A new array of the PzToken in @count lines from @first on, or NULL if @import was told why not.
 */
GArray *pz_tray_lines_read (PzLine first, guint count, PzImport *import);
