/* Blocks of rows. Each is a "level" with its "rows", the numbers above them as its "head", a
 * "title", lines like "par: 12" by their names, and the solved block after it as its "solution".
 * The numbers above the first level are the "head" of the file. */
#include <string.h>

#include "formats/game/path.h"
#include "formats/game/syntax/line-roles.h"
#include "formats/game/syntax/parsers.h"

#define FIELD_WORDS "size width height rows cols columns par tray tiles numbers"

/* Lines, each up to before its end. */
typedef struct
{
  guint lead; /* the first of those above its rows that belong to it */
  guint start;
  guint end;
  gboolean is_solution;
} Block;

typedef struct
{
  PzTree *tree;
  const GArray *lines;
  const PzLineRole *roles;
} Parser;

/* The length of the name that @note starts with, or 0 if it is no field. */
static guint
measure_name (const Parser *parser, const PzNode *note)
{
  const char *text = parser->tree->text + note->start;
  const gsize length = MIN (strcspn (text, ":= \t,;0123456789"), note->end - note->start);
  const gsize gap = strspn (text + length, " \t");
  g_autofree char *name = g_strndup (text, length);

  if (note->start + length + gap >= note->end || g_ascii_isdigit (text[length]))
    return 0;
  return strchr (":=", text[length + gap]) != NULL || pz_name_has_word (name, FIELD_WORDS)
             ? (guint) length
             : 0;
}

static gboolean
is_field (const Parser *parser, guint line)
{
  const PzNode note = pz_line_as_note (parser->tree, pz_piece (parser->lines, line), NULL);

  return parser->roles[line] == PZ_LINE_ROLE_LIST
         || (parser->roles[line] == PZ_LINE_ROLE_NOTE && measure_name (parser, &note) > 0);
}

/* The lines that touch the rows, and a heading or a size that stands apart above them. */
static guint
find_lead (const Parser *parser, guint start, guint floor)
{
  guint lead = start;
  guint above;

  while (lead > floor && parser->roles[lead - 1] != PZ_LINE_ROLE_BLANK)
    lead--;
  for (above = lead; above > floor && parser->roles[above - 1] == PZ_LINE_ROLE_BLANK;)
    above--;
  if (above == floor || is_field (parser, above - 1)
      || (lead < start && parser->roles[lead] == PZ_LINE_ROLE_NOTE))
    return lead;
  while (above > floor && parser->roles[above - 1] != PZ_LINE_ROLE_BLANK)
    above--;
  return above > floor || floor == 0 ? above : lead;
}

/* Whether the later block is the earlier one with a new mark on some cells of one sort. */
static gboolean
only_adds_marks (const Parser *parser, const Block *earlier, const Block *later)
{
  const char *text = parser->tree->text;
  const guint from = pz_piece (parser->lines, earlier->start)->start;
  const guint length = pz_piece (parser->lines, earlier->end - 1)->end - from;
  const guint later_from = pz_piece (parser->lines, later->start)->start;
  char covered = '\0';
  char mark = '\0';

  if (pz_piece (parser->lines, later->end - 1)->end - later_from != length)
    return FALSE;
  for (guint i = 0; i < length; i++)
    if (text[from + i] != text[later_from + i])
      {
        if (mark != '\0' && (text[from + i] != covered || text[later_from + i] != mark))
          return FALSE;
        covered = text[from + i];
        mark = text[later_from + i];
      }
  return mark != '\0' && strchr ("01234#", mark) == NULL
         && memchr (text + from, mark, length) == NULL;
}

static gboolean
is_solution (const Parser *parser, const Block *earlier, const Block *block)
{
  for (guint i = block->lead; i < block->start; i++)
    {
      const PzNode *line = pz_piece (parser->lines, i);

      if (line->end - line->start < 20
          && pz_name_has_word (pz_tree_unquote (parser->tree, line), PZ_SOLUTION_WORDS))
        return TRUE;
    }
  return only_adds_marks (parser, earlier, block);
}

static GArray *
find_blocks (const Parser *parser)
{
  GArray *blocks = g_array_new (FALSE, FALSE, sizeof (Block));
  Block earlier = { .is_solution = TRUE };

  for (guint i = 0; i < parser->lines->len; i++)
    if (parser->roles[i] == PZ_LINE_ROLE_ROW)
      {
        Block block = { find_lead (parser, i, earlier.end), i, i };

        for (; i < parser->lines->len
               && (parser->roles[i] == PZ_LINE_ROLE_ROW || parser->roles[i] == PZ_LINE_ROLE_BORDER);
             i++)
          block.end = parser->roles[i] == PZ_LINE_ROLE_ROW ? i + 1 : block.end;
        block.is_solution = !earlier.is_solution && is_solution (parser, &earlier, &block);
        g_array_append_val (blocks, block);
        earlier = block;
      }
  return blocks;
}

static void
add_head (const Parser *parser, PzNode *parent, const PzNode *line)
{
  const PzNode model = pz_node_list ("head", line->start, line->end);
  PzNode *head = (PzNode *) pz_path_get (parser->tree, parent, "head");
  const PzNode *number;
  char step[] = "0";

  head = head != NULL ? head : pz_tree_add (parser->tree, parent, &model);
  for (; (number = pz_path_get (parser->tree, line, step)) != NULL; step[0]++)
    pz_tree_add (parser->tree, head, number);
}

static void
add_note (const Parser *parser, PzNode *level, const PzNode *line, gboolean may_be_title)
{
  PzTree *tree = parser->tree;
  PzNode note = pz_line_as_note (tree, line, "title");
  const guint length = measure_name (parser, &note);

  if (length > 0)
    {
      note.name = pz_tree_intern (tree, tree->text + note.start, length);
      note.start += length + (guint) strspn (tree->text + note.start + length, ":= \t,;");
      note.start = MIN (note.start, note.end);
    }
  if (length > 0
      || (may_be_title && note.end > note.start && tree->text[note.start] != '`'
          && pz_path_get (tree, level, "title") == NULL))
    pz_tree_add (tree, level, &note);
}

static void
add_lines (const Parser *parser, PzNode *level, guint from, guint to, gboolean are_above)
{
  for (guint i = from; i < to && parser->tree->fault == NULL; i++)
    {
      const PzNode *line = pz_piece (parser->lines, i);

      if (parser->roles[i] == PZ_LINE_ROLE_HEAD && are_above)
        add_head (parser, level, line);
      else if (parser->roles[i] == PZ_LINE_ROLE_LIST)
        pz_tree_add (parser->tree, level, line)->name = "list";
      else if (parser->roles[i] == PZ_LINE_ROLE_NOTE)
        add_note (parser, level, line, are_above);
    }
}

/* A Markdown table must have a header, which may be left empty above a square grid. */
static guint
first_row (const Parser *parser, const Block *block)
{
  const PzNode *line = pz_piece (parser->lines, block->start);
  g_autoptr (GArray) cells = pz_pieces_new ();

  if (block->end < block->start + 3 || parser->roles[block->start + 1] != PZ_LINE_ROLE_BORDER
      || strspn (parser->tree->text + line->start, "| ") < line->end - line->start)
    return block->start;
  pz_split_cells (parser->tree, line, "|", cells);
  return block->start + (cells->len == block->end - block->start - 2 ? 2 : 0);
}

static void
add_rows (const Parser *parser, PzNode *level, const Block *block)
{
  const PzNode model = pz_node_list (block->is_solution ? "solution" : "rows", 0, 0);
  PzNode *rows = pz_tree_add (parser->tree, level, &model);

  for (guint i = first_row (parser, block); i < block->end; i++)
    if (parser->roles[i] == PZ_LINE_ROLE_ROW)
      {
        pz_list_extend (rows, pz_piece (parser->lines, i));
        pz_tree_add (parser->tree, rows, pz_piece (parser->lines, i));
      }
}

/* The lines below a block that touch it or are fields, before @limit. */
static guint
find_end (const Parser *parser, const Block *block, guint limit)
{
  guint end = block->end;

  for (guint i = end; i < limit; i++)
    if ((i == end && parser->roles[i] != PZ_LINE_ROLE_BLANK) || is_field (parser, i))
      end = i + 1;
  return end;
}

/* Where nothing parts levels, some of the lines between two stand below the earlier: those that the
 * first level lacks above it, and numbers before a heading. */
static void
shorten_lead (const Parser *parser, Block *block, guint most)
{
  block->lead = MAX (block->lead + most, block->start) - most;
  for (guint i = block->lead; i + 1 < block->start; i++)
    if (parser->roles[i] == PZ_LINE_ROLE_HEAD && parser->roles[i + 1] == PZ_LINE_ROLE_NOTE)
      block->lead = i + 1;
}

/* What the first level has above it and the second has not, belongs to the file. */
static void
even_out_leads (const Parser *parser, GArray *blocks)
{
  Block *first = &g_array_index (blocks, Block, 0);
  const Block *second = first + 1;
  const guint after = first[blocks->len - 1].end;
  const gboolean has_lines_below =
      first->lead == first->start
      || (after < parser->lines->len && parser->roles[after] != PZ_LINE_ROLE_BLANK);

  while (second < first + blocks->len && second->is_solution)
    second++;
  if (second == first + blocks->len)
    return;
  for (guint i = 1; i < blocks->len && has_lines_below; i++)
    if (first[i].lead == first[i - 1].end)
      shorten_lead (parser, &first[i], first->start - first->lead);
  if (first->start - first->lead > second->start - second->lead)
    first->lead = first->start - (second->start - second->lead);
  add_lines (parser, parser->tree->root, 0, MIN (first->lead, 8), TRUE);
}

void
pz_parse_grids (PzTree *tree)
{
  g_autoptr (GArray) lines = pz_lines_of (tree);
  g_autofree PzLineRole *roles = pz_line_roles_find (tree, lines);
  const Parser parser = { tree, lines, roles };
  g_autoptr (GArray) blocks = find_blocks (&parser);
  PzNode *level = tree->root;

  if (blocks->len > 0)
    even_out_leads (&parser, blocks);
  for (guint i = 0; i < blocks->len && tree->fault == NULL; i++)
    {
      const Block *block = &g_array_index (blocks, Block, i);
      const guint end = find_end (&parser, block, i + 1 < blocks->len ? block[1].lead : lines->len);

      if (!block->is_solution)
        {
          const PzNode model = pz_node_list ("level", pz_piece (lines, block->lead)->start, 0);

          level = pz_tree_add (tree, tree->root, &model);
          add_lines (&parser, level, block->lead, block->start, TRUE);
        }
      add_rows (&parser, level, block);
      add_lines (&parser, level, block->end, end, FALSE);
      level->to = level->end = pz_piece (lines, end - 1)->end;
    }
}
