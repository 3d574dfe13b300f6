/* What the readers of other Akari programs' formats share. */
#pragma once

#include "formats/text/import.h"

/* Adds a board with the goal `unique`, which is all that those programs know. */
void pz_classic_add (PzImport *import, const PzGrid *grid);

void pz_classic_warn_of_variant (PzImport *import);

/* Whether so many bytes of @text are a name that puzz.link has for Akari. */
gboolean pz_classic_names_akari (const char *text, gsize length);

/* Sets @error to say that @text holds the puzzle named by so many of its bytes, and not Akari. */
void pz_classic_set_other_puzzle_error (GError **error, const char *text, gsize length);
