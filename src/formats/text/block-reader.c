#include "formats/text/block-reader.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/codec.h"
#include "core/error.h"
#include "formats/spelling/cell.h"
#include "formats/text/frame.h"
#include "formats/text/tray-line.h"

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

      if (!pz_field_to_token (field, frame->spelling, &token))
        {
          *fault = field.text;
          pz_cell_set_error (error, frame->spelling->kind, field.text, field.length);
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
  g_autoptr (PzGrid) grid =
      pz_import_new_grid (frame->spelling->kind, frame->width, frame->height, &error);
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

/* A grid that shows an answer holds the puzzle and a claim about it. */
static PzPuzzle *
new_puzzle (const PzKind *kind, const PzGrid *shown)
{
  const PzToken answer = kind->codec->answer_token;
  g_autoptr (PzGrid) grid = NULL;
  PzPuzzle *puzzle;

  if (answer == PZ_TOKEN_EMPTY || pz_grid_count (shown, answer) == 0)
    return pz_puzzle_new (kind, shown);

  grid = pz_grid_copy (shown);
  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    if (grid->cells[cell] == answer)
      grid->cells[cell] = PZ_TOKEN_EMPTY;
  puzzle = pz_puzzle_new (kind, grid);
  pz_puzzle_set_solution (puzzle, shown);
  return puzzle;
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

  puzzle = new_puzzle (frame.spelling->kind, grid);
  pz_frame_check_width (&frame, puzzle->grid, import);
  if (block->tray.text != NULL
      && !pz_tray_lines_read (block->tray, block->tray_lines, puzzle, import))
    return;
  if (block->title.text != NULL)
    title = pz_fields_to_title (block->title.text);
  pz_import_add (import, puzzle, title);
}
