/* Cells as people type them, and which kind they tell of. */
#pragma once

#include "formats/spelling/spelling.h"

/* Reads so many bytes of @text, in any of the kind's spellings, full-width forms included. */
gboolean pz_cell_parse (const PzSpelling *spelling, const char *text, gsize length, PzToken *token);

/* Sets @error to say that so many bytes of @text are no cell of @kind. */
void pz_cell_set_error (GError **error, const PzKind *kind, const char *text, gsize length);

/* The kind whose mark stands in @text, or NULL. */
const PzSpelling *pz_spelling_marked_in (const char *text);

/* The kind of a grid that holds no mark, and that of one that has a tray. */
const PzSpelling *pz_spelling_unmarked (void);
const PzSpelling *pz_spelling_with_tray (void);

/* The most rows or columns that a board of any kind has. */
guint pz_spellings_max_side (void);
