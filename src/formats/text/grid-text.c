#include "formats/text/grid-text.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/error.h"
#include "formats/spelling/cell.h"
#include "formats/text/block-reader.h"
#include "formats/text/heading.h"
#include "formats/text/scan.h"
#include "formats/text/tray-line.h"

/* With its heading taken off, a grid of so many rows is still too tall. The rest are not kept. */
#define MOST_ROWS (pz_spellings_max_side () + PZ_HEADING_MOST_LINES + 1)

/* How many lines at @scan go on with a tray that is wrapped, or starts under its label. A grid
 * has an "=" or a "." in one of its rows. */
static guint
count_wrapped_lines (const PzScan *scan)
{
  PzScan next = *scan;
  guint count = 0;

  for (; next.line_class.sort == PZ_LINE_ROW; pz_scan_advance (&next), count++)
    if (strpbrk (next.line.text, ".?#") != NULL || pz_spelling_marked_in (next.line.text) != NULL)
      return 0;
  return count;
}

static void
take_tray (PzBlock *block, PzScan *scan)
{
  block->tray = scan->line;
  while (scan->line_class.sort == PZ_LINE_TRAY)
    {
      pz_scan_advance (scan);
      for (guint wrapped = count_wrapped_lines (scan); wrapped > 0; wrapped--)
        pz_scan_advance (scan);
    }
  block->tray_lines = scan->line.number - block->tray.number;
}

/* Passes what stands above the rows, and returns how many empty rows end it. A line that touches
 * the rows is left with them: only they can tell a title from a mistyped row. */
static guint
take_heading (PzBlock *block, PzScan *scan)
{
  guint gap = 0;

  while (scan->line_class.sort != PZ_LINE_ROW && scan->line_class.sort != PZ_LINE_END)
    {
      const PzLineSort sort = scan->line_class.sort;

      if (sort == PZ_LINE_TRAY && !pz_tray_line_is_title (scan->line.text))
        {
          if (block->tray.text != NULL)
            break;
          take_tray (block, scan);
          gap = 0;
          continue;
        }
      if (sort == PZ_LINE_PROSE && pz_scan_peek (scan).line_class.sort == PZ_LINE_ROW)
        break;
      if (!pz_scan_is_gap (scan) && !block->title_goes_on)
        block->title = scan->line;
      block->title_goes_on = !pz_scan_is_gap (scan);
      gap = sort == PZ_LINE_EMPTY_ROW ? gap + 1 : 0;
      pz_scan_advance (scan);
    }
  return gap;
}

static gboolean
has_tray_below (const PzScan *scan)
{
  PzScan next = *scan;

  for (guint i = 0; i < pz_spelling_with_tray ()->kind->max_side; i++, pz_scan_advance (&next))
    if (next.line_class.sort != PZ_LINE_ROW && next.line_class.sort != PZ_LINE_EMPTY_ROW)
      break;
  return next.line_class.sort == PZ_LINE_TRAY;
}

/* Whether the row at @scan, under an empty one, starts another board. An unmarked grid has
 * white rows, while the parts of a marked one have only a tray to hold them together. */
static gboolean
starts_another (const PzBlock *block, const PzScan *scan)
{
  const PzBlockRow *last = pz_block_row (block, block->rows->len - 1);
  guint rows;
  guint columns;

  if (!pz_delimiter_is_sheet (last->line_class.delimiter) && last->line_class.width > 1)
    return TRUE;
  if (pz_line_size (scan->line.text, &rows, &columns) && !pz_number_is_cell (MAX (rows, columns)))
    return TRUE;
  if (block->marked != NULL)
    return block->tray.text != NULL || !has_tray_below (scan);
  return pz_spelling_marked_in (scan->line.text) != NULL;
}

/* Whether prose right under a row is a spoilt row, and not a remark or the next title. */
static gboolean
is_spoilt_row (const PzBlock *block, const PzScan *scan)
{
  const PzLineClass *above = &pz_block_row (block, block->rows->len - 1)->line_class;
  const char *text = scan->line.text;

  return scan->line_class.words == 0 || pz_line_fits_grid (text, above->delimiter, above->width)
         || (pz_classify_line_as (text, above->delimiter).width == above->width
             && (above->delimiter == PZ_PARTED_BY_SPACES || strchr (text, ' ') == NULL));
}

static gboolean
joins_rows (const PzBlock *block, const PzScan *scan, guint gap)
{
  if (scan->line_class.sort != PZ_LINE_ROW && scan->line_class.sort != PZ_LINE_PROSE)
    return FALSE;
  if (block->rows->len == 0)
    return TRUE;
  if (scan->line_class.sort == PZ_LINE_ROW)
    return gap == 0 || !starts_another (block, scan);
  return gap == 0 && is_spoilt_row (block, scan);
}

static gboolean
is_plain_row (const char *line)
{
  const char *at = line;

  while (*at != '\0' && *at != ':' && (!g_ascii_isalpha (*at) || pz_letter_is_cell (*at)))
    at++;
  return at > line && *at == '\0';
}

/* A grid that is too tall already will be refused, so its rows without words need no line class. */
static void
pass_plain_rows (PzScan *scan)
{
  for (PzLine next = scan->line; next.text != NULL && is_plain_row (next.text);
       pz_line_advance (&next))
    scan->line = next;
}

static void
take_rows (PzBlock *block, PzScan *scan, guint gap)
{
  for (;; pz_scan_advance (scan))
    {
      const PzBlockRow row = { scan->line, scan->line_class, gap };

      if (scan->line_class.sort == PZ_LINE_EMPTY_ROW)
        {
          gap++;
          continue;
        }
      if (!joins_rows (block, scan, gap))
        break;
      if (block->rows->len < MOST_ROWS)
        g_array_append_val (block->rows, row);
      else
        pass_plain_rows (scan);
      if (block->marked == NULL && row.line_class.sort == PZ_LINE_ROW)
        block->marked = pz_spelling_marked_in (row.line.text);
      gap = 0;
    }
  block->gap_below = gap;
  block->sheet_goes_on =
      scan->line_class.sort == PZ_LINE_ROW || scan->line_class.sort == PZ_LINE_PROSE;
}

/* A tray that is set off from the rows above it and touches those below belongs to these. */
static void
take_tray_below (PzBlock *block, PzScan *scan)
{
  const gboolean touches = scan->line_class.sort == PZ_LINE_TRAY && block->gap_below == 0;
  PzBlock with_tray = *block;
  PzScan next = *scan;

  while (block->marked != NULL && pz_scan_is_gap (&next))
    pz_scan_advance (&next);
  if (block->tray.text != NULL || next.line_class.sort != PZ_LINE_TRAY
      || (!touches && (block->marked == NULL || pz_tray_line_is_title (next.line.text))))
    return;

  take_tray (&with_tray, &next);
  if (touches || next.line_class.sort != PZ_LINE_ROW)
    {
      *block = with_tray;
      *scan = next;
    }
}

static void
refuse_lone_tray (const PzBlock *block, PzImport *import)
{
  g_autoptr (GError) error =
      g_error_new (PZ_ERROR, PZ_ERROR_INVALID, _ ("This tray belongs to no grid"));

  pz_import_refuse (import, block->tray.number, 1, error);
}

/* Whether the blank line at @scan seems to stand inside the board, and not under it. */
static gboolean
is_cut_off (const PzBlock *block, const PzScan *scan)
{
  PzScan next = *scan;

  while (pz_scan_is_gap (&next))
    pz_scan_advance (&next);
  if (next.line_class.sort != PZ_LINE_ROW)
    return FALSE;
  if (block->marked != NULL)
    return block->marked->continues_board != NULL
           && block->marked->continues_board (next.line.text);
  return block->rows->len == 1 && block->size.text == NULL
         && next.line_class.width == pz_block_row (block, 0)->line_class.width;
}

/* Such a line also parts two boards, in a text that writes its white cells as dots. */
static gboolean
has_underscores_inside (const PzBlock *block)
{
  guint rules = 0;
  gboolean has_dot = FALSE;

  for (guint i = 0; i < block->rows->len; i++)
    {
      const PzBlockRow *row = pz_block_row (block, i);

      has_dot |= row->line_class.has_dot;
      rules += i > 0 && i + 1 < block->rows->len && g_str_has_prefix (row->line.text, "___")
               && row->line.text[strspn (row->line.text, "_")] == '\0';
    }
  return has_dot && rules > 0;
}

/* Between titled grids a line of prose is the next title. Elsewhere it may be a spoilt row. */
static void
warn_if_interrupted (const PzBlock *block, const PzScan *scan, PzImport *import)
{
  const gboolean spoilt = block->title.text == NULL && block->gap_below == 0
                          && scan->line_class.sort == PZ_LINE_PROSE
                          && (pz_delimiter_is_sheet (pz_block_delimiter (block, 0))
                              || pz_scan_peek (scan).line_class.sort == PZ_LINE_ROW);

  if (spoilt)
    pz_import_warn (import, _ ("The line of text under the grid was not read as one of its rows."));
  else if (is_cut_off (block, scan))
    pz_import_warn (import, _ ("The rows after the blank line were read as another board. If they "
                               "belong to this one, remove that line."));
  else if (has_underscores_inside (block))
    pz_import_warn (import,
                    _ ("A line of underscores was read as a row of white cells. If it parts "
                       "two boards, use a blank line instead."));
}

static void
read_board (PzBlock *block, PzScan *scan, PzImport *import)
{
  do
    {
      take_rows (block, scan, take_heading (block, scan));
      pz_heading_take_off (block, import);
    }
  while (block->rows->len == 0 && scan->line_class.sort != PZ_LINE_END
         && (scan->line_class.sort != PZ_LINE_TRAY || block->tray.text == NULL));

  if (block->rows->len > 0)
    {
      warn_if_interrupted (block, scan, import);
      take_tray_below (block, scan);
      pz_block_read (block, import);
    }
  else if (block->tray.text != NULL)
    refuse_lone_tray (block, import);
}

void
pz_grid_text_read (PzImport *import, PzLine *line)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (PzBlockRow));
  PzScan scan = pz_scan_start (*line, import->starts_format);
  gboolean follows_in_sheet = FALSE;

  while (scan.line_class.sort != PZ_LINE_END && !import->past_limit)
    {
      PzBlock block = { .rows = g_array_set_size (rows, 0), .follows_in_sheet = follows_in_sheet };

      read_board (&block, &scan, import);
      follows_in_sheet = block.sheet_goes_on;
    }
  *line = scan.line;
}

void
pz_grid_text_append (GString *text, const PzPuzzle *puzzle)
{
  /* A lone row could pass for a title. */
  if (!puzzle->kind->spaced && puzzle->grid->height == 1)
    g_string_append_printf (text, "1 %u\n", puzzle->grid->width);
  for (guint row = 0; row < puzzle->grid->height; row++)
    {
      pz_kind_append_row (puzzle->kind, puzzle->grid, row, text);
      g_string_append_c (text, '\n');
    }
  pz_tray_line_append (text, puzzle);
}
