/* The lines of one board in a text or a spreadsheet, and how they become a puzzle. */
#pragma once

#include "formats/foreign/import.h"
#include "formats/foreign/line.h"
#include "formats/foreign/survey.h"

typedef struct
{
  PzLine line;
  PzSurvey survey;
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
  GArray *rows;    /* PzBlockRow, without the empty ones */
  guint gap_below; /* empty rows under the last */
  gboolean has_equals;
  gboolean follows_in_sheet; /* another board stands above it in the same spreadsheet */
  gboolean sheet_goes_on;    /* something else stands below it there */
} PzBlock;

static inline PzBlockRow *
pz_block_row (const PzBlock *block, guint index)
{
  return &g_array_index (block->rows, PzBlockRow, index);
}

static inline gboolean
pz_block_is_math (const PzBlock *block)
{
  return block->has_equals || block->tray.text != NULL;
}

static inline PzSurvey
pz_block_row_survey (const PzBlockRow *row, PzParting parting)
{
  return row->survey.parting == parting ? row->survey : pz_survey_as (row->line.text, parting);
}

/* How most of the rows from @first on are parted, and how wide most are when parted so. */
PzParting pz_block_parting (const PzBlock *block, guint first);
guint pz_block_width (const PzBlock *block, guint first, PzParting parting);

/* Adds the board, which has a row at least, to @import, or says what is wrong with it. */
void pz_block_read (const PzBlock *block, PzImport *import);
