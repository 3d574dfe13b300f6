#include "formats/foreign/block.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/error.h"
#include "formats/foreign/frame.h"
#include "formats/foreign/tray-line.h"
#include "kinds/akari/puzzle.h"
#include "kinds/mathmaster/puzzle.h"

/* A line of one cell fits any delimiter, so it has no say. */
static gboolean
tells_delimiter (const PzBlockRow *row)
{
  PzFields fields = pz_fields_of (row->line.text, PZ_PARTED_BY_SPACES);
  PzField field;
  PzToken token;

  return row->line_class.delimiter != PZ_PARTED_BY_NOTHING || !pz_fields_next (&fields, &field)
         || !(row->line_class.width == 1 || pz_field_to_token (field, &pz_math_kind, &token));
}

PzDelimiter
pz_block_delimiter (const PzBlock *block, guint first)
{
  guint votes[PZ_N_DELIMITERS] = { 0 };
  PzDelimiter winner = PZ_PARTED_BY_NOTHING;

  for (guint i = first; i < block->rows->len; i++)
    votes[pz_block_row (block, i)->line_class.delimiter] +=
        tells_delimiter (pz_block_row (block, i));
  for (PzDelimiter delimiter = 0; delimiter < PZ_N_DELIMITERS; delimiter++)
    if (votes[delimiter] > votes[winner])
      winner = delimiter;
  return winner == PZ_PARTED_BY_NOTHING && pz_block_is_math (block) ? PZ_PARTED_BY_SPACES : winner;
}

/* Boyer and Moore's vote. In a tie the upper rows win. */
guint
pz_block_width (const PzBlock *block, guint first, PzDelimiter delimiter)
{
  guint winner = 0;
  guint lead = 0;

  for (guint i = first; i < block->rows->len; i++)
    {
      const guint width = pz_block_row_line_class (pz_block_row (block, i), delimiter).width;

      if (lead == 0)
        winner = width;
      lead = width == winner ? lead + 1 : lead - 1;
    }
  return winner;
}

/* On failure @fault is the place in the row's line. */
static gboolean
read_row (const PzBlockRow *source, const PzFrame *frame, PzGrid *grid, guint row,
          const char **fault, GError **error)
{
  PzFields fields = pz_fields_of (source->line.text, frame->delimiter);
  guint count = 0;
  PzField field;

  for (; pz_fields_next (&fields, &field); count++)
    {
      PzToken token;

      if (!pz_field_to_token (field, frame->kind, &token))
        {
          *fault = field.text;
          pz_import_set_cell_error (error, frame->kind, field.text, field.length);
          return FALSE;
        }
      if (count >= frame->left && count - frame->left < grid->width)
        grid->cells[pz_grid_cell (grid, row, count - frame->left)] = token;
    }

  count -= MIN (count, frame->left);
  if (count == grid->width || (count < grid->width && frame->pads_rows)
      || (count > grid->width && pz_delimiter_is_sheet (frame->delimiter)))
    return TRUE;
  *fault = source->line.text + strlen (source->line.text);
  pz_import_set_row_error (error, row, count, grid->width);
  return FALSE;
}

static PzGrid *
read_grid (const PzBlock *block, const PzFrame *frame, PzImport *import)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PzGrid) grid = pz_import_new_grid (frame->kind, frame->width, frame->height, &error);
  guint row = frame->top;

  if (grid == NULL)
    {
      pz_import_refuse (import, pz_block_row (block, 0)->line.number, 1, error);
      return NULL;
    }
  for (guint i = 0; i < block->rows->len; i++, row++)
    {
      const PzBlockRow *source = pz_block_row (block, i);
      const char *fault;

      row += i > 0 ? source->gap : 0;
      if (!read_row (source, frame, grid, row, &fault, &error))
        {
          pz_import_refuse (import, source->line.number, pz_line_column (&source->line, fault),
                            error);
          return NULL;
        }
    }
  return g_steal_pointer (&grid);
}

static gboolean
check_size (const PzBlock *block, const PzGrid *grid, PzImport *import)
{
  g_autoptr (GError) error = NULL;
  guint rows;
  guint columns;

  if (block->size.text == NULL || !pz_line_size (block->size.text, &rows, &columns)
      || (rows == grid->height && columns == grid->width))
    return TRUE;

  g_set_error (&error, PZ_ERROR, PZ_ERROR_INVALID,
               _ ("This line gives the size as rows %u, columns %u, but the grid has rows %u, "
                  "columns %u"),
               rows, columns, grid->height, grid->width);
  pz_import_refuse (import, block->size.number, 1, error);
  return FALSE;
}

void
pz_block_read (const PzBlock *block, PzImport *import)
{
  const PzFrame frame = pz_frame_find (block, import);
  g_autoptr (PzGrid) grid = read_grid (block, &frame, import);
  g_autoptr (PzPuzzle) puzzle = NULL;
  g_autofree char *title = NULL;

  if (grid == NULL || !check_size (block, grid, import))
    return;

  pz_frame_check_width (&frame, grid, import);
  puzzle = pz_puzzle_new (frame.kind, grid);
  if (block->tray.text != NULL)
    {
      pz_math_writable (puzzle)->tray = pz_tray_lines_read (block->tray, block->tray_lines, import);
      if (pz_math (puzzle)->tray == NULL)
        return;
    }
  if (block->title.text != NULL)
    title = pz_fields_to_title (block->title.text);
  pz_import_add (import, PZ_FORMAT_TEXT, puzzle, title);
}
