/* The lines of one board in a text or a spreadsheet. */
#pragma once

#include "formats/text/import.h"
#include "formats/text/line-class.h"
#include "formats/text/line.h"

typedef struct
{
  PzLine line;
  PzLineClass line_class;
  guint gap; /* how many empty rows of a spreadsheet stand above it */
} PzBlockRow;

/* A line that the board lacks has NULL for its text. */
typedef struct
{
  PzLine title;
  gboolean title_goes_on; /* as far as the first of @rows */
  PzLine size;
  PzLine tray;
  guint tray_lines;
  GArray *rows;              /* PzBlockRow, without the empty ones */
  guint gap_below;           /* empty rows under the last */
  const PzSpelling *marked;  /* the kind whose mark is in a row, or NULL */
  gboolean follows_in_sheet; /* another board stands above it in the same spreadsheet */
  gboolean sheet_goes_on;    /* something else stands below it there */
} PzBlock;

static inline PzBlockRow *
pz_block_row (const PzBlock *block, guint index)
{
  return &g_array_index (block->rows, PzBlockRow, index);
}

static inline PzLineClass
pz_block_row_line_class (const PzBlockRow *row, PzDelimiter delimiter)
{
  return row->line_class.delimiter == delimiter ? row->line_class
                                                : pz_classify_line_as (row->line.text, delimiter);
}

/* That of the kind which the lines tell of. */
const PzSpelling *pz_block_spelling (const PzBlock *block);

/* How most of the rows from @first on are parted, and how wide most are when parted so. */
PzDelimiter pz_block_delimiter (const PzBlock *block, guint first);
guint pz_block_width (const PzBlock *block, guint first, PzDelimiter delimiter);
