#include "formats/game/syntax/line-roles.h"

#include <string.h>

#define MOST_HEAD_NUMBERS 4

typedef struct
{
  const PzTree *tree;
  const GArray *lines;
  guint *cells; /* how many each line has; all alike in aligned columns */
  PzLineRole *roles;
  gboolean has_empty_cells; /* beside others in a row; else a line of separators is blank */
  gboolean has_equations;
  gboolean has_spaced_rows; /* else numbers with spaces between them are no row of touching cells */
} Text;

static gboolean
has_only (const Text *text, const PzNode *line, const char *characters)
{
  return strspn (text->tree->text + line->start, characters) >= line->end - line->start;
}

static gboolean
has (const Text *text, const PzNode *line, const char *part)
{
  return g_strstr_len (text->tree->text + line->start, line->end - line->start, part) != NULL;
}

static gboolean
is_border (const Text *text, const PzNode *line)
{
  if (has (text, line, "──"))
    return TRUE;
  return has_only (text, line, "-=+|: ") && (has (text, line, "--") || has (text, line, "=="))
         && (has (text, line, "+-") || has (text, line, "+=") || *text->tree->separator == '|');
}

static gboolean
is_numbers (const Text *text, const PzNode *line)
{
  const char *source = text->tree->text;
  guint numbers = 0;

  for (guint at = line->start; at < line->end; at++)
    numbers += g_ascii_isdigit (source[at]) && !g_ascii_isdigit (source[at + 1]);
  return has_only (text, line, "0123456789 \t,;xX×") && numbers <= MOST_HEAD_NUMBERS
         && (numbers > 1 || (numbers == 1 && line->end - line->start <= 4));
}

/* No row of a grid has two numbers that only a separator parts. */
static gboolean
is_number_list (const Text *text, const PzNode *line)
{
  const char *start = text->tree->text + line->start;
  const char *after = start + strspn (start, "0123456789");

  return has_only (text, line, "0123456789 \t,;") && after > start && *after != '\0'
         && g_ascii_isdigit (after[1 + (after[1] == ' ')]);
}

/* A row of names repeats them, or has a null, as prose does not. */
static gboolean
has_names_as_cells (const Text *text, const PzNode *line)
{
  const char *source = text->tree->text;
  g_autoptr (GArray) cells = pz_pieces_new ();

  pz_split_cells (text->tree, line, text->tree->separator, cells);
  if (has (text, line, "null") || has (text, line, "None"))
    return TRUE;
  for (guint i = 1; i < MIN (cells->len, 16); i++)
    for (guint j = 0; j < i; j++)
      {
        const PzNode *a = pz_piece (cells, i);
        const PzNode *b = pz_piece (cells, j);

        if (a->end > a->start && a->end - a->start == b->end - b->start
            && memcmp (source + a->start, source + b->start, a->end - a->start) == 0)
          return TRUE;
      }
  return FALSE;
}

/* As many as a legend has with one for a bulb. */
static gboolean
has_few_letters (const Text *text, const PzNode *line)
{
  char seen[4] = "";

  for (const char *at = text->tree->text + line->start; at < text->tree->text + line->end; at++)
    if (*at == ' ' || (g_ascii_isalpha (*at) && strchr (seen, *at) == NULL && strlen (seen) == 3)
        || (*at & 0x80) != 0)
      return FALSE;
    else if (g_ascii_isalpha (*at) && strchr (seen, *at) == NULL)
      seen[strlen (seen)] = *at;
  return TRUE;
}

/* As a spreadsheet or a table names its columns: 0, 1, 2, 3 or A, B, C, D. */
static gboolean
counts_columns (const Text *text, const PzNode *line)
{
  g_autoptr (GArray) cells = pz_pieces_new ();
  const char *source = text->tree->text;
  const char *first;

  pz_split_cells (text->tree, line, text->tree->separator, cells);
  first = cells->len > 3 ? source + pz_piece (cells, 0)->start : " ";
  for (guint i = 0; i < MIN (cells->len, 9); i++)
    if (strchr ("01Aa", *first) == NULL
        || pz_piece (cells, i)->end != pz_piece (cells, i)->start + 1
        || source[pz_piece (cells, i)->start] != *first + (int) i)
      return FALSE;
  return cells->len > 3;
}

/* As "Tiles: 2 2 5", which repeats itself as a row of names does. */
static gboolean
has_label (const Text *text, const PzNode *line)
{
  const char *at = text->tree->text + line->start;
  const char *start = at;

  while (g_ascii_isalpha (*at))
    at++;
  return at > start + 2
         && (*at == ':'
             || (text->has_equations
                 && at + strspn (at, "0123456789 \t,;") >= text->tree->text + line->end));
}

static gboolean
cells_touch (const Text *text)
{
  return *text->tree->separator == '\0' || g_ascii_isalpha (*text->tree->separator);
}

/* A line, and whether it has as many cells as those around it. */
typedef struct
{
  const PzNode *node;
  guint index;
  guint below; /* the next row, or G_MAXUINT */
  guint cells;
  gboolean like_below;
  gboolean like_above;
  gboolean fits;
} Line;

/* Among cells that touch, a header gives itself away by its spaces. */
static gboolean
is_head (const Text *text, const Line *line)
{
  const gboolean is_spaced = cells_touch (text) && has (text, line->node, " ");

  if (is_spaced && !text->has_spaced_rows && has_only (text, line->node, "0123456789 "))
    return TRUE;
  return is_numbers (text, line->node)
         && ((is_spaced && line->below != G_MAXUINT
              && !has (text, pz_piece (text->lines, line->below), " "))
             || (!line->like_below && (!line->like_above || line->cells < 3)));
}

/* A line of dashes parts levels as a blank one does. */
static PzLineRole
find_wordless_role (const Text *text, const Line *line)
{
  const PzNode *node = line->node;
  const gboolean touch = cells_touch (text);

  if (text->has_equations && !touch && line->cells > 2 && is_number_list (text, node))
    return PZ_LINE_ROLE_LIST;
  if (is_head (text, line))
    return PZ_LINE_ROLE_HEAD;
  if (!line->like_above && !touch && counts_columns (text, node))
    return PZ_LINE_ROLE_BORDER;
  if (!touch && line->cells == 1 && line->index > 0 && line->below != line->index + 1
      && pz_line_has_word (text->tree, node - 1))
    return PZ_LINE_ROLE_NOTE;
  if (!touch && line->cells == 1 && pz_line_is_comment (text->tree, node))
    return PZ_LINE_ROLE_NOTE;
  if (line->fits)
    return PZ_LINE_ROLE_ROW;
  if (has_only (text, node, "-=*~"))
    return PZ_LINE_ROLE_BLANK;
  return has_only (text, node, "`")
                 || (node->end - node->start <= 5
                     && text->cells[MIN (line->below, text->lines->len - 1)] > line->cells + 1)
             ? PZ_LINE_ROLE_NOTE
             : PZ_LINE_ROLE_ROW;
}

static PzLineRole
find_role (const Text *text, guint index, guint below)
{
  const PzTree *tree = text->tree;
  const PzNode *node = pz_piece (text->lines, index);
  const guint cells = text->cells[index];
  const gboolean like_below = below != G_MAXUINT && text->cells[below] == cells;
  const gboolean like_above = index > 0 && text->cells[index - 1] == cells;
  const gboolean fits = (like_below && below == index + 1) || like_above;

  if (has_only (text, node, " \t"))
    return *tree->separator == '\0' && cells > 2 && fits ? PZ_LINE_ROLE_ROW : PZ_LINE_ROLE_BLANK;
  if ((!text->has_empty_cells && has_only (text, node, ",; \t"))
      || (index == 0 && has (text, node, "sep=")))
    return PZ_LINE_ROLE_BLANK;
  if (is_border (text, node))
    return PZ_LINE_ROLE_BORDER;
  if (pz_line_has_word (tree, node))
    return fits && !has_label (text, node) && has_names_as_cells (text, node)
                   && (!cells_touch (text) || has_few_letters (text, node))
               ? PZ_LINE_ROLE_ROW
               : PZ_LINE_ROLE_NOTE;
  if (g_str_equal (tree->separator, PZ_SEPARATOR_COLUMNS))
    return pz_line_is_comment (tree, node) ? PZ_LINE_ROLE_NOTE : PZ_LINE_ROLE_ROW;
  return find_wordless_role (
      text, &(const Line){ node, index, below, cells, like_below, like_above, fits });
}

/* Only where the first grid has a header can a line between two rows be another. */
static void
keep_grids_whole (const Text *text)
{
  PzLineRole *roles = text->roles;
  guint first = 0;

  while (first < text->lines->len && roles[first] == PZ_LINE_ROLE_BLANK)
    first++;
  if (first == text->lines->len || roles[first] != PZ_LINE_ROLE_ROW)
    return;
  for (guint i = first + 1; i + 1 < text->lines->len; i++)
    if ((roles[i] == PZ_LINE_ROLE_HEAD || roles[i] == PZ_LINE_ROLE_NOTE)
        && roles[i - 1] == PZ_LINE_ROLE_ROW && roles[i + 1] == PZ_LINE_ROLE_ROW
        && !(pz_line_has_word (text->tree, pz_piece (text->lines, i))
             && text->cells[i] != text->cells[i - 1]))
      roles[i] = PZ_LINE_ROLE_ROW;
}

static gboolean
is_spaced_row (const Text *text, const PzNode *line)
{
  const gboolean has_signs = !has_only (text, line, "0123456789 ");

  return (has_signs ? has (text, line, " ") : has (text, line, "  ") && !has_only (text, line, " "))
         && !pz_line_has_word (text->tree, line);
}

PzLineRole *
pz_line_roles_find (const PzTree *tree, const GArray *lines)
{
  g_autofree guint *cells = g_new0 (guint, lines->len);
  g_autoptr (GArray) pieces = pz_pieces_new ();
  Text text = { tree, lines, cells, g_new0 (PzLineRole, lines->len) };
  guint below = G_MAXUINT;

  text.has_equations = memchr (tree->text, '=', tree->length) != NULL;
  for (guint i = 0; i < lines->len && !g_str_equal (tree->separator, PZ_SEPARATOR_COLUMNS); i++)
    {
      pz_split_cells (tree, pz_piece (lines, i), tree->separator, g_array_set_size (pieces, 0));
      cells[i] = pz_piece (lines, i)->end > pz_piece (lines, i)->start ? pieces->len : 0;
      text.has_spaced_rows |= is_spaced_row (&text, pz_piece (lines, i));
      for (guint c = 0; c + 1 < pieces->len && !text.has_empty_cells; c++)
        text.has_empty_cells = pz_piece (pieces, c)->start == pz_piece (pieces, c)->end
                               && pz_piece (pieces, c + 1)->start < pz_piece (pieces, c + 1)->end
                               && !has_only (&text, pz_piece (lines, i), ",; \t")
                               && !pz_line_has_word (tree, pz_piece (lines, i));
    }
  for (guint i = lines->len; i-- > 0;)
    {
      text.roles[i] = find_role (&text, i, below);
      below = text.roles[i] == PZ_LINE_ROLE_ROW ? i : below;
    }
  keep_grids_whole (&text);
  return text.roles;
}
