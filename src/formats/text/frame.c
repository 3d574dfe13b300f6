#include "formats/text/frame.h"

#include <glib/gi18n.h>

/* The rows of a sheet taken together, in fields. */
typedef struct
{
  guint indent;
  guint extent;
  guint width;
  guint least_width;
  gboolean ends_empty;   /* in some row */
  gboolean spells_empty; /* writes its empty cells out, so an empty field is none */
} Spread;

static Spread
measure (const PzBlock *block, const PzFrame *frame)
{
  Spread spread = { .indent = G_MAXUINT, .least_width = G_MAXUINT };
  guint dense_from = 0;

  for (guint i = 0; i < block->rows->len; i++)
    {
      const PzLineClass row = pz_block_row_line_class (pz_block_row (block, i), frame->delimiter);

      spread.indent = MIN (spread.indent, row.indent);
      spread.extent = MAX (spread.extent, row.extent);
      spread.width = MAX (spread.width, row.width);
      spread.least_width = MIN (spread.least_width, row.width);
      spread.ends_empty |= row.extent < row.width;
      spread.spells_empty |= row.has_dot || (row.has_dash && frame->spelling->empty_is_cell);
      dense_from = MAX (dense_from, row.extent - row.filled);
    }
  spread.spells_empty &= dense_from == spread.indent;
  return spread;
}

/* The size line tells how many of the empty rows and columns around the cells are white. */
static void
grow_to_size (PzFrame *frame, const PzBlock *block, const Spread *spread)
{
  const guint above = pz_block_row (block, 0)->gap;
  guint rows = 0;
  guint columns = 0;

  pz_line_size (block->size.text, &rows, &columns);
  frame->width = CLAMP (columns, spread->extent, frame->is_trimmed ? G_MAXUINT : spread->width);
  rows = CLAMP (rows, frame->height, frame->height + above + block->gap_below);
  frame->top = MIN (above, rows - frame->height);
  frame->height = rows;
}

/* Empty rows at an edge are white, but for one that sets off a title. Most boards are symmetric, so
 * one under the title is white where the bottom has its like. */
static void
grow_to_sheet (PzFrame *frame, const PzBlock *block, const Spread *spread, PzImport *import)
{
  const guint above = pz_block_row (block, 0)->gap;
  const guint below = block->gap_below - (block->gap_below > 0 && block->sheet_goes_on);

  frame->width = spread->width;
  frame->top = above - (above > below && block->title.text != NULL);
  frame->height += frame->top + below;

  if (above > 0 || below > 0
      || (spread->extent < spread->width && (block->sheet_goes_on || block->follows_in_sheet)))
    pz_import_warn (import, _ ("An empty row or column at the edge may be white cells or only a "
                               "margin. Check the board’s size, or write “.” in its white cells."));
  else
    frame->guesses_width = TRUE;
}

static void
frame_sheet (PzFrame *frame, const PzBlock *block, PzImport *import)
{
  const Spread spread = measure (block, frame);
  const gboolean empty_is_white = frame->spelling->empty_is_cell && !spread.spells_empty;

  frame->pads_rows = !spread.spells_empty;
  frame->is_trimmed = spread.least_width < spread.width && !spread.ends_empty;
  if (!empty_is_white && frame->height > block->rows->len)
    pz_import_warn (import, _ ("An empty row was read as part of the board, but it may stand "
                               "between two boards."));

  if (!empty_is_white)
    {
      frame->left = spread.indent;
      frame->width = spread.extent - MIN (spread.indent, spread.extent);
    }
  else if (block->size.text != NULL)
    grow_to_size (frame, block, &spread);
  else
    grow_to_sheet (frame, block, &spread, import);
}

PzFrame
pz_frame_find (const PzBlock *block, PzImport *import)
{
  PzFrame frame = { .spelling = pz_block_spelling (block),
                    .delimiter = pz_block_delimiter (block, 0),
                    .height = block->rows->len };

  for (guint i = 1; i < block->rows->len; i++)
    frame.height += pz_block_row (block, i)->gap;

  if (pz_delimiter_is_sheet (frame.delimiter))
    frame_sheet (&frame, block, import);
  else
    frame.width = pz_block_width (block, 0, frame.delimiter);

  if (frame.spelling->empty_is_cell && frame.height == 1 && block->size.text == NULL
      && block->title.text == NULL && pz_pack_size (import->pack) > 0)
    pz_import_warn (import, _ ("This board has a single row. If it belongs to the board before "
                               "it, remove the blank line between them."));
  return frame;
}

static gboolean
is_white (const PzGrid *grid, guint row, guint column)
{
  return grid->cells[pz_grid_cell (grid, row, column)] == PZ_TOKEN_EMPTY;
}

static gboolean
is_white_column (const PzGrid *grid, guint column)
{
  for (guint row = 0; row < grid->height; row++)
    if (!is_white (grid, row, column))
      return FALSE;
  return TRUE;
}

/* Whether the walls from column @first to @last look the same mirrored, or after half a turn. */
static gboolean
is_symmetric (const PzGrid *grid, guint first, guint last)
{
  gboolean mirrored = TRUE;
  gboolean turned = TRUE;

  for (guint row = 0; row < grid->height; row++)
    for (guint column = first; column <= last; column++)
      {
        const gboolean white = is_white (grid, row, column);

        mirrored &= white == is_white (grid, row, first + last - column);
        turned &= white == is_white (grid, grid->height - 1 - row, first + last - column);
      }
  return mirrored || turned;
}

/* Some programs end every line with a separator, and others drop a line's empty fields. A board
 * that comes out square or symmetric has hardly met either. */
void
pz_frame_check_width (const PzFrame *frame, const PzGrid *grid, PzImport *import)
{
  guint left = 0;
  guint right = 0;
  gboolean symmetric;

  if (!frame->guesses_width || grid->width == grid->height)
    return;

  while (left + 1 < grid->width && is_white_column (grid, left))
    left++;
  while (left + right + 1 < grid->width && is_white_column (grid, grid->width - 1 - right))
    right++;
  symmetric = is_symmetric (grid, left, grid->width - 1 - right);

  if (symmetric ? right > left : right > 0)
    pz_import_warn (import, _ ("The last column is empty: it was read as white cells, but each row "
                               "may only end in a separator. Check the board’s width, or write "
                               "“.” in its white cells."));
  else if (symmetric ? right < left : frame->is_trimmed)
    pz_import_warn (import, _ ("White columns at the right edge may have been lost when the sheet "
                               "was saved. Check the board’s width, or write “.” in its white "
                               "cells."));
}
