#include "formats/text/heading.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/spelling/cell.h"

#define SHORTEST_UNDERLINE 3

static gboolean
any_row_has (const PzBlock *block, guint first, char character)
{
  for (guint i = first; i < block->rows->len; i++)
    if (strchr (pz_block_row (block, i)->line.text, character) != NULL)
      return TRUE;
  return FALSE;
}

/* Dashes and underscores are white cells too, but not alone, nor between a title and a grid of
 * dots. */
static gboolean
is_underline (const PzBlock *block)
{
  const PzLine *line = &pz_block_row (block, 0)->line;
  const gsize dashes = strspn (line->text, *line->text == '_' ? "_" : "-");

  if (dashes < SHORTEST_UNDERLINE || line->text[dashes] != '\0' || block->size.text != NULL)
    return FALSE;
  return block->rows->len == 1
         || (block->title.text != NULL && block->title.number + 1 == line->number
             && any_row_has (block, 1, '.') && !any_row_has (block, 1, *line->text));
}

static gboolean
rest_has_size (const PzBlock *block, PzDelimiter delimiter, guint rows, guint columns)
{
  guint height = 0;
  guint extent = 0;

  for (guint i = 1; i < block->rows->len; i++)
    {
      height += 1 + pz_block_row (block, i)->gap;
      extent = MAX (extent, pz_block_row_line_class (pz_block_row (block, i), delimiter).extent);
    }
  return rows >= height && rows <= height + block->gap_below && columns >= extent
         && columns <= pz_block_width (block, 1, delimiter);
}

/* Two small numbers may also be a row that starts with two clues. */
static gboolean
is_size (const PzBlock *block, PzImport *import)
{
  const PzBlockRow *first = pz_block_row (block, 0);
  const PzDelimiter delimiter = pz_block_delimiter (block, 1);
  guint rows;
  guint columns;

  if (block->size.text != NULL || !pz_line_size (first->line.text, &rows, &columns))
    return FALSE;
  if (block->rows->len == 1 || !pz_number_is_cell (MAX (rows, columns))
      || first->line_class.delimiter != delimiter
      || (!pz_delimiter_is_sheet (delimiter)
          && first->line_class.width != pz_block_width (block, 1, delimiter)))
    return TRUE;
  if (!rest_has_size (block, delimiter, rows, columns))
    return FALSE;

  /* A corner has only two sides, so no larger clue stands there. */
  if (rows <= 2)
    pz_import_warn (import, _ ("The first line was read as the board’s size, but it may be a row "
                               "of clues."));
  return TRUE;
}

/* Some programs drop the empty fields at the end of each row, which can leave a lone cell. */
static gboolean
is_trimmed_row (const PzBlock *block, PzDelimiter delimiter)
{
  const PzLineClass first = pz_block_row_line_class (pz_block_row (block, 0), delimiter);

  for (guint i = 1; i < block->rows->len; i++)
    {
      const PzLineClass row = pz_block_row_line_class (pz_block_row (block, i), delimiter);

      if (row.extent < row.width)
        return FALSE;
    }
  return pz_delimiter_is_sheet (delimiter) && first.cells == first.filled;
}

static gboolean
is_title (const PzBlock *block)
{
  const PzBlockRow *first = pz_block_row (block, 0);
  const PzDelimiter delimiter = pz_block_delimiter (block, 1);
  guint rows;
  guint columns;

  if (pz_line_size (first->line.text, &rows, &columns)
      || (block->size.text != NULL && first->line_class.words == 0))
    return FALSE;
  if (block->rows->len == 1)
    return first->line_class.sort == PZ_LINE_PROSE || first->line_class.words > 0
           || (!pz_delimiter_is_sheet (first->line_class.delimiter)
               && pz_line_is_label (first->line.text));
  return !pz_line_fits_grid (first->line.text, delimiter, pz_block_width (block, 1, delimiter))
         && !is_trimmed_row (block, delimiter);
}

static void
warn_if_short_row (const PzBlock *block, PzImport *import)
{
  const PzLineClass *title = &pz_block_row (block, 0)->line_class;

  if (title->cells == title->width && title->delimiter == pz_block_delimiter (block, 1)
      && title->width + 1 == pz_block_width (block, 1, title->delimiter))
    pz_import_warn (
        import, _ ("The first line was read as a title, but it may be a row that lacks a cell."));
}

static void
drop_first_row (PzBlock *block)
{
  g_array_remove_index (block->rows, 0);
  block->marked = NULL;
  for (guint i = 0; i < block->rows->len && block->marked == NULL; i++)
    block->marked = pz_spelling_marked_in (pz_block_row (block, i)->line.text);
}

void
pz_heading_take_off (PzBlock *block, PzImport *import)
{
  if (block->rows->len > 0 && !is_underline (block) && is_title (block))
    {
      warn_if_short_row (block, import);
      /* Of several lines of prose, the first is the title. */
      if (!block->title_goes_on)
        block->title = pz_block_row (block, 0)->line;
      drop_first_row (block);
    }
  if (block->rows->len > 0 && is_underline (block))
    drop_first_row (block);
  if (block->rows->len > 0 && is_size (block, import))
    {
      block->size = pz_block_row (block, 0)->line;
      drop_first_row (block);
    }
}
