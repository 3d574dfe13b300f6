/* Where a grid lies in its lines. In a spreadsheet an empty field may be a cell or a margin. */
#pragma once

#include "formats/foreign/block.h"

typedef struct
{
  const PzKind *kind;
  PzParting parting;
  guint top;  /* empty rows of the grid above the first that has a cell */
  guint left; /* fields to pass over */
  guint width;
  guint height;
  gboolean pads_rows; /* what a short row lacks can only be empty cells */
} PzFrame;

/* Warns @import where the lines could also mean another frame. */
PzFrame pz_frame_find (const PzBlock *block, PzImport *import);
