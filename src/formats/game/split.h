/* Cuts strings into rows and cells that keep their spans. Each piece is a PzNode without a text,
 * appended to an array; its padding lies between its "from" and "to". */
#pragma once

#include "formats/game/tree.h"

GArray *pz_pieces_new (void);

/* Every row, the empty ones too. "\n" stands for any line end. */
void pz_split_rows (const PzTree *tree, const PzNode *string, const char *separator, GArray *rows);

/* For any separator of a mapping but PZ_SEPARATOR_COLUMNS. " " stands for any run of spaces. */
void pz_split_cells (const PzTree *tree, const PzNode *row, const char *separator, GArray *cells);

/* The cells of all @rows under PZ_SEPARATOR_COLUMNS, row by row. Returns how many each has. */
guint pz_split_columns (const PzTree *tree, const GArray *rows, GArray *cells);

/* Moves the start and the end of @piece past its spaces, and says whether anything is left. */
gboolean pz_piece_trim (const PzTree *tree, PzNode *piece);

static inline PzNode *
pz_piece (const GArray *pieces, guint index)
{
  return &g_array_index (pieces, PzNode, index);
}
