#include "formats/game/rows.h"

#include <glib/gi18n.h>
#include <string.h>

/* Some games end each row with a sign, so that no editor takes its spaces off. */
#define END_SIGNS "`;$"

static guint
indent_of (const PzTree *tree, const PzNode *row)
{
  return MIN ((guint) strspn (tree->text + row->start, " \t"), row->end - row->start);
}

static gboolean
is_blank (const PzTree *tree, const PzNode *row)
{
  return indent_of (tree, row) == row->end - row->start;
}

/* Where a space is a cell, only the closing quotes tell it from indentation, or a grid that is
 * square without some pairs of spaces. */
static void
dedent (const PzTree *tree, GArray *rows, guint closing_indent)
{
  guint common = G_MAXUINT;
  guint longest = 0;
  guint surplus;

  for (guint i = 0; i < rows->len; i++)
    {
      const PzNode *row = pz_piece (rows, i);

      common = is_blank (tree, row) ? common : MIN (common, indent_of (tree, row));
      longest = MAX (longest, row->end - row->start);
    }
  surplus = longest - rows->len;
  common = surplus <= common && (surplus % 2 == 0 || tree->text[pz_piece (rows, 0)->start] == '\t')
               ? surplus
               : MIN (common, closing_indent);
  for (guint i = 0; i < rows->len; i++)
    pz_piece (rows, i)->start = MIN (pz_piece (rows, i)->start + common, pz_piece (rows, i)->end);
}

void
pz_rows_of_text (const PzTree *tree, const PzNode *string, const PzLayer *layer, GArray *rows)
{
  const PzNode *last;
  guint closing_indent = 0;
  gboolean is_block;

  if (string->is_list)
    return;
  pz_split_rows (tree, string, layer->row_separator != NULL ? layer->row_separator : "\n", rows);
  is_block = pz_piece (rows, 0)->start == pz_piece (rows, 0)->end;
  last = pz_piece (rows, rows->len - 1);
  if (is_blank (tree, last) && (is_block || last->start == last->end))
    {
      closing_indent = last->end - last->start;
      g_array_set_size (rows, rows->len - 1);
    }
  g_array_remove_range (rows, 0, MIN (is_block + layer->skip, rows->len));
  if (is_block && rows->len > 0
      && strchr (END_SIGNS, tree->text[pz_piece (rows, 0)->end - 1]) == NULL)
    dedent (tree, rows, closing_indent);
}

/* Spaces around lines are no cells if no line has one inside, and they are then equally long. */
static void
trim_lines (const PzTree *tree, GArray *rows)
{
  glong length = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      PzNode row = *pz_piece (rows, i);
      const gboolean has_cells = pz_piece_trim (tree, &row);
      const glong own = g_utf8_strlen (tree->text + row.start, row.end - row.start);

      if (!row.is_piece || !has_cells || (i > 0 && own != length)
          || memchr (tree->text + row.start, ' ', row.end - row.start) != NULL)
        return;
      length = own;
    }
  for (guint i = 0; i < rows->len; i++)
    pz_piece_trim (tree, pz_piece (rows, i));
}

static void
split_row (PzTree *tree, const PzNode *row, const char *separator, GArray *cells)
{
  if (!row->is_list)
    pz_split_cells (tree, row, separator, cells);
  for (const PzNode *cell = row->first; cell != NULL; cell = cell->next)
    if (!cell->is_attribute)
      g_array_append_vals (cells, cell, 1);
}

/* Editors take the spaces off the ends of lines. So where a space is a cell, rows are filled up to
 * the stated width, or to a square. */
static guint
width_to_fill (const PzTree *tree, const GArray *rows, guint stated_width)
{
  for (guint i = 0; i < rows->len; i++)
    {
      const PzNode *row = pz_piece (rows, i);

      if (row->is_piece && memchr (tree->text + row->start, ' ', row->end - row->start) != NULL)
        return stated_width > 0 ? stated_width : rows->len;
    }
  return 0;
}

static gboolean
is_padding (const PzTree *tree, const PzNode *cell)
{
  return cell->is_piece
         && (cell->start == cell->end
             || (cell->end == cell->start + 1
                 && strchr (END_SIGNS, tree->text[cell->start]) != NULL));
}

/* The separators or the sign that end every row are no cells, unless they are usual elsewhere. A
 * spreadsheet pads all its grids to the widest. */
static void
drop_padding (const PzTree *tree, GArray *cells, guint *width)
{
  guint own = 0;
  guint kept = 0;

  while (own < *width && !is_padding (tree, pz_piece (cells, own)))
    own++;
  for (guint i = 0; i < cells->len; i++)
    if (own == 0 || own == *width || is_padding (tree, pz_piece (cells, i)) != (i % *width >= own))
      return;
  for (guint i = 0; i < cells->len; i++)
    if (i % *width < own)
      *pz_piece (cells, kept++) = *pz_piece (cells, i);
  g_array_set_size (cells, kept);
  *width = own;
}

static gboolean
split_evenly (PzTree *tree, const GArray *rows, const char *separator, guint fill, GArray *cells,
              guint *width, PzJsonFault *fault)
{
  g_array_set_size (cells, 0);
  for (guint i = 0; i < rows->len; i++)
    {
      const PzNode *row = pz_piece (rows, i);
      const guint above = cells->len;
      PzNode space = pz_node_scalar (NULL, row->end, row->end, row->quoting);

      space.text = " ";
      split_row (tree, row, separator, cells);
      while (cells->len - above < MIN (fill, 1024))
        g_array_append_val (cells, space);
      if (i > 0 && cells->len - above != *width)
        return pz_json_fail (fault, tree->text + row->from,
                             ngettext ("Row %u has %u cell, but the rows above it have %u",
                                       "Row %u has %u cells, but the rows above it have %u",
                                       cells->len - above),
                             i + 1, cells->len - above, *width);
      *width = cells->len - above;
    }
  return TRUE;
}

gboolean
pz_rows_split (PzTree *tree, GArray *rows, const char *separator, guint stated_width, GArray *cells,
               guint *width, PzJsonFault *fault)
{
  g_auto (PzJsonFault) ragged = { 0 };
  guint fill = 0;

  separator = separator != NULL ? separator : "";
  if (g_str_equal (separator, PZ_SEPARATOR_COLUMNS))
    {
      *width = rows->len < 1024 ? pz_split_columns (tree, rows, cells) : 1024;
      return TRUE;
    }
  if (*separator == '\0')
    {
      trim_lines (tree, rows);
      fill = rows->len < 1024 ? width_to_fill (tree, rows, stated_width) : 0;
    }
  if ((!split_evenly (tree, rows, separator, 0, cells, width, &ragged) || *width < stated_width)
      && !split_evenly (tree, rows, separator, fill, cells, width, fault))
    return FALSE;
  if (*width > 1 && *width != stated_width)
    drop_padding (tree, cells, width);
  return TRUE;
}
