/* Where a grid lies in its lines. In a spreadsheet an empty field may be a cell or a margin. */
#pragma once

#include "formats/text/block.h"

typedef struct
{
  const PzSpelling *spelling;
  PzDelimiter delimiter;
  guint top;  /* empty rows of the grid above the first that has a cell */
  guint left; /* fields to pass over */
  guint width;
  guint height;
  gboolean pads_rows;     /* what a short row lacks can only be empty cells */
  gboolean is_trimmed;    /* the rows end at their last cell that is not empty */
  gboolean guesses_width; /* nothing tells where the white cells end, and no warning says so */
} PzFrame;

/* Warns @import where the lines could also mean another frame. */
PzFrame pz_frame_find (const PzBlock *block, PzImport *import);

/* Warns @import where the @grid that was read seems to have gained or lost a white column. */
void pz_frame_check_width (const PzFrame *frame, const PzGrid *grid, PzImport *import);
