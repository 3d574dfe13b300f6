#include "formats/game/split.h"

#include <string.h>

/* No row of any kind is longer, and a longer one is refused all the same. */
#define MOST_COLUMNS 1024

/* It makes an emoji of the digit before it. */
#define KEYCAP 0x20e3

GArray *
pz_pieces_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (PzNode));
}

static PzNode *
add_piece (const PzTree *tree, const PzNode *whole, const char *start, const char *end,
           GArray *pieces)
{
  PzNode piece = pz_node_scalar (NULL, (guint) (start - tree->text), (guint) (end - tree->text),
                                 whole->quoting);

  piece.is_piece = TRUE;
  g_array_append_val (pieces, piece);
  return pz_piece (pieces, pieces->len - 1);
}

gboolean
pz_piece_trim (const PzTree *tree, PzNode *piece)
{
  while (piece->start < piece->end && g_ascii_isspace (tree->text[piece->end - 1]))
    piece->end--;
  while (piece->start < piece->end && g_ascii_isspace (tree->text[piece->start]))
    piece->start++;
  return piece->start < piece->end;
}

void
pz_split_rows (const PzTree *tree, const PzNode *string, const char *separator, GArray *rows)
{
  const gunichar wanted = g_utf8_get_char (separator);
  const char *start = tree->text + string->start;
  const char *end = tree->text + string->end;

  for (const char *at = start; at < end && rows->len < PZ_TREE_MAX_NODES;)
    {
      const char *before = at;
      gunichar character = pz_quoting_next (string->quoting, &at, end);

      if (character == '\r' && wanted == '\n')
        {
          const char *ahead = at;

          while (ahead < end && character == '\r')
            character = pz_quoting_next (string->quoting, &ahead, end);
          at = character == '\n' ? ahead : at;
          character = '\n';
        }
      if (character == wanted)
        {
          add_piece (tree, string, start, before, rows);
          start = at;
        }
    }
  add_piece (tree, string, start, end, rows);
}

/* Cells that touch, or that spaces part. */
static void
split_runs (const PzTree *tree, const PzNode *row, const char *separator, GArray *cells)
{
  const char *end = tree->text + row->end;
  const gboolean spaced = *separator == ' ';
  gboolean in_run = FALSE;

  for (const char *at = tree->text + row->start; at < end && cells->len < PZ_TREE_MAX_NODES;)
    {
      const char *before = at;
      const gunichar character = pz_quoting_next (row->quoting, &at, end);
      const gboolean skipped = character == '\n' || character == '\r' || character == 0xfe0f
                               || (spaced && g_unichar_isspace (character));
      const gboolean joins =
          !skipped && (spaced || (*separator != '\0' && g_unichar_isdigit (character)));

      if ((joins && in_run)
          || (character == KEYCAP && before > tree->text + row->start && cells->len > 0))
        {
          PzNode *last = pz_piece (cells, cells->len - 1);

          last->to = last->end = (guint) (at - tree->text);
        }
      else if (!skipped)
        add_piece (tree, row, before, at, cells);
      in_run = joins;
    }
}

static void
add_field (const PzTree *tree, const PzNode *row, const char *start, const char *end, GArray *cells)
{
  PzNode *field = add_piece (tree, row, start, end, cells);

  pz_piece_trim (tree, field);
  if (row->quoting != PZ_QUOTING_LINE || field->end - field->start < 2
      || tree->text[field->start] != '"' || tree->text[field->end - 1] != '"')
    return;
  field->start++;
  field->end--;
  field->open = field->close = 1;
  field->quoting = PZ_QUOTING_CSV;
}

static void
split_fields (const PzTree *tree, const PzNode *row, const char *separator, GArray *cells)
{
  const gunichar wanted = g_utf8_get_char (separator);
  const char *start = tree->text + row->start;
  const char *end = tree->text + row->end;
  gboolean quoted = FALSE;

  for (const char *at = start; at < end && cells->len < PZ_TREE_MAX_NODES;)
    {
      const char *before = at;
      const gunichar character = pz_quoting_next (row->quoting, &at, end);

      quoted ^= character == '"' && row->quoting == PZ_QUOTING_LINE;
      if (character == wanted && !quoted)
        {
          add_field (tree, row, start, before, cells);
          start = at;
        }
    }
  add_field (tree, row, start, end, cells);
}

/* A line that a program printed, such as "[1, 2, 3],". */
static PzNode
inside_brackets (const PzTree *tree, const PzNode *line, const PzNode *row)
{
  const char *text = tree->text;
  PzNode inside = *line;

  inside.start += (guint) strspn (text + inside.start, "[ ");
  while (inside.end > inside.start && strchr ("], ", text[inside.end - 1]) != NULL)
    inside.end--;
  return text[inside.end] == ']' && inside.end > inside.start + 4
                 && strcspn (text + inside.start, "[]") == inside.end - inside.start
             ? inside
             : *row;
}

/* The bars around a table are none of its cells. */
static PzNode
inside_bars (const PzTree *tree, const PzNode *row)
{
  PzNode inside = *row;

  if (!pz_piece_trim (tree, &inside))
    return *row;
  if (tree->text[inside.start] == '[' && tree->syntax == PZ_SYNTAX_GRIDS)
    return inside_brackets (tree, &inside, row);
  if (tree->text[inside.start] != '|')
    return *row;
  inside.start++;
  inside.end -= inside.end > inside.start && tree->text[inside.end - 1] == '|';
  return inside;
}

void
pz_split_cells (const PzTree *tree, const PzNode *row, const char *separator, GArray *cells)
{
  const PzNode inside = inside_bars (tree, row);

  if (*separator == '\0' || *separator == ' ' || g_str_equal (separator, PZ_SEPARATOR_NUMBERS))
    split_runs (tree, &inside, separator, cells);
  else
    split_fields (tree, &inside, separator, cells);
}

static guint
place_of (const PzTree *tree, const PzNode *row, guint at)
{
  const gssize bytes = MIN (at - row->start, 4 * MOST_COLUMNS);

  return MIN ((guint) g_utf8_strlen (tree->text + row->start, bytes), MOST_COLUMNS - 1);
}

/* A column of cells is a run of places at which some row has a character. */
static guint
number_columns (const PzTree *tree, const GArray *rows, guint column_at[MOST_COLUMNS])
{
  g_autoptr (GArray) words = pz_pieces_new ();
  gboolean used[MOST_COLUMNS] = { FALSE };
  guint width = 0;

  for (guint r = 0; r < rows->len; r++)
    {
      const PzNode *row = pz_piece (rows, r);

      split_runs (tree, row, " ", g_array_set_size (words, 0));
      for (guint i = 0; i < words->len; i++)
        for (guint place = place_of (tree, row, pz_piece (words, i)->start),
                   end = place_of (tree, row, pz_piece (words, i)->end);
             place < end; place++)
          used[place] = TRUE;
    }
  for (guint place = 0; place < MOST_COLUMNS; place++)
    {
      width += used[place] && (place == 0 || !used[place - 1]);
      column_at[place] = MAX (width, 1) - 1;
    }
  return width;
}

guint
pz_split_columns (const PzTree *tree, const GArray *rows, GArray *cells)
{
  g_autoptr (GArray) words = pz_pieces_new ();
  guint column_at[MOST_COLUMNS];
  const guint width = number_columns (tree, rows, column_at);

  for (guint r = 0; r < rows->len && width > 0; r++)
    {
      const PzNode *row = pz_piece (rows, r);
      const guint first = cells->len;

      for (guint i = 0; i < width; i++)
        add_piece (tree, row, tree->text + row->end, tree->text + row->end, cells);
      split_runs (tree, row, " ", g_array_set_size (words, 0));
      for (guint i = 0; i < words->len; i++)
        {
          const PzNode *word = pz_piece (words, i);
          PzNode *cell = pz_piece (cells, first + column_at[place_of (tree, row, word->start)]);

          /* Two words in one column stay together, and so are no cell. */
          cell->from = cell->start = MIN (cell->start, word->start);
          cell->to = cell->end = word->end;
        }
    }
  return width;
}
