/* The rows of a grid, and their cells. */
#pragma once

#include "core/json/value.h"
#include "formats/game/split.h"

/* Appends the rows of one @string, without the empty lines around them or their indentation. */
void pz_rows_of_text (const PzTree *tree, const PzNode *string, const PzLayer *layer, GArray *rows);

/* Appends the cells of @rows, which are lists or strings, and gives the @width that they all have.
 * @stated_width may be 0. */
gboolean pz_rows_split (PzTree *tree, GArray *rows, const char *separator, guint stated_width,
                        GArray *cells, guint *width, PzJsonFault *fault);
