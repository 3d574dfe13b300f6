/* Lines of a few values, such as "3 4 2", "wall 3 4" or the fact "clue(3,4,2).". The numbers that
 * open a level are its "head". Any other tuple is called by its first word, else by the line of
 * words above it, else "cell". A level ends where the file's first tuple comes again. */
#include <string.h>

#include "formats/game/syntax/lines.h"
#include "formats/game/syntax/parsers.h"

#define PUNCTUATION " \t,;:=()[]{}"

typedef struct
{
  PzTree *tree;
  PzNode *level;
  PzNode *head;
  const char *section;
  guint n_counts;
  guint n_cells;
  gboolean after_gap;
  PzNode note; /* the words since the last tuple; empty if there are none */

  /* The file's first tuple. */
  const char *opening_name;
  guint opening_length;
  guint n_tuples;
} Parser;

/* The full stop of a fact, or the next of several tuples in parentheses. */
static gboolean
follows_tuple (const char *text)
{
  return *text == '.' || text[strspn (text, " ,;")] == '(';
}

/* Reads the tuple at the start of @rest, and leaves in that what follows it. */
static PzNode
take_tuple (PzTree *tree, PzNode *rest, GArray *values)
{
  const char *text = tree->text;
  PzNode tuple = pz_node_list (NULL, rest->start, rest->start);
  guint at = rest->start;

  g_array_set_size (values, 0);
  while (at < rest->end && text[at] != '%'
         && !(values->len > 0 && text[at - 1] == ')' && follows_tuple (text + at)))
    {
      PzNode value = pz_node_scalar (NULL, at, at + (guint) strcspn (text + at, PUNCTUATION "\r\n"),
                                     PZ_QUOTING_LINE);

      at = MAX (value.end, at + 1);
      if (value.end > value.start + 1 && text[value.end - 1] == '.')
        value.to = --value.end;
      if (values->len == 0 && value.end > value.start
          && g_unichar_isalpha (g_utf8_get_char (text + value.start)))
        tuple.name = tuple.name != NULL ? tuple.name : pz_tree_unquote (tree, &value);
      else if (value.end > value.start && strncmp (text + value.start, "#const", 6) != 0)
        g_array_append_val (values, value);
    }
  tuple.end = at + (at < rest->end && text[at] == '.');
  rest->start = at < rest->end && text[at] == '%' ? rest->end : tuple.end;
  pz_piece_trim (tree, &tuple);
  tuple.to = tuple.end;
  return tuple;
}

/* Whether the level has as many cells as the number after its size says. */
static gboolean
is_complete (const Parser *parser)
{
  int count;

  return parser->head != NULL && parser->head->n_items > parser->opening_length
         && pz_node_integer (parser->head->last, &count) && count == (int) parser->n_cells;
}

static gboolean
opens_level (Parser *parser, const PzNode *tuple, guint length)
{
  const gboolean repeats = tuple->name == parser->opening_name && length == parser->opening_length;

  if (parser->n_tuples++ == 0)
    {
      parser->opening_name = tuple->name;
      parser->opening_length = length;
      return TRUE;
    }
  /* A file that starts with its cells has no tuple that opens a level. */
  if (parser->n_tuples == 2 && repeats && tuple->name != NULL && length > 1)
    parser->opening_length = 0;
  return repeats && parser->n_cells > 0
         && (parser->after_gap || tuple->name != NULL || is_complete (parser));
}

static void
open_level (Parser *parser)
{
  const PzNode model = pz_node_list ("level", 0, 0);

  parser->level = pz_tree_add (parser->tree, parser->tree->root, &model);
  parser->head = NULL;
  parser->section = "cell";
  parser->n_counts = 0;
  parser->n_cells = 0;
  if (parser->note.to > 0)
    {
      pz_list_extend (parser->level, &parser->note);
      pz_tree_add (parser->tree, parser->level, &parser->note);
    }
}

/* A lone number between cells counts those that follow it. */
static void
add_count (Parser *parser, PzNode *value)
{
  g_autofree char *name = g_strdup_printf ("count%u", ++parser->n_counts);
  g_autofree char *section = g_strdup_printf ("cell_%c", 'a' + parser->n_counts % 26);

  value->name = pz_tree_intern (parser->tree, name, -1);
  parser->section = pz_tree_intern (parser->tree, section, -1);
  pz_tree_add (parser->tree, parser->level, value);
}

static void
add_tuple (Parser *parser, PzNode *tuple, GArray *values)
{
  PzTree *tree = parser->tree;
  const gboolean opens = opens_level (parser, tuple, values->len);
  PzNode *list = NULL;

  /* A size of zeros ends the file. */
  if (opens && parser->level != NULL
      && strspn (tree->text + tuple->start, "0 ") >= tuple->end - tuple->start)
    return;
  if (opens)
    open_level (parser);
  else if (parser->note.to > 0)
    parser->section = pz_tree_unquote (tree, &parser->note);
  pz_list_extend (parser->level, tuple);
  parser->note.to = 0;
  parser->after_gap = FALSE;

  if (tuple->name == NULL && (opens || (values->len == 1 && parser->n_cells == 0)))
    {
      tuple->name = "head";
      list = parser->head = parser->head ? parser->head : pz_tree_add (tree, parser->level, tuple);
    }
  else if (tuple->name == NULL && values->len == 1)
    add_count (parser, pz_piece (values, 0));
  else
    {
      parser->n_cells += !opens && values->len > 1;
      tuple->name = tuple->name != NULL ? tuple->name : parser->section;
      list = pz_tree_add (tree, parser->level, tuple);
    }
  for (guint i = 0; list != NULL && i < values->len && tree->fault == NULL; i++)
    pz_tree_add (tree, list, pz_piece (values, i));
}

void
pz_parse_tuples (PzTree *tree)
{
  g_autoptr (GArray) lines = pz_lines_of (tree);
  g_autoptr (GArray) values = pz_pieces_new ();
  Parser parser = { tree };

  for (guint i = 0; i < lines->len && tree->fault == NULL; i++)
    {
      const PzNode *line = pz_piece (lines, i);
      PzNode rest = *line;
      gboolean has_tuples = FALSE;

      while (pz_piece_trim (tree, &rest) && tree->fault == NULL
             && (!pz_line_is_comment (tree, &rest)
                 || strncmp (tree->text + rest.start, "#const", 6) == 0))
        {
          PzNode tuple = take_tuple (tree, &rest, values);

          has_tuples |= values->len > 0;
          if (values->len > 0)
            add_tuple (&parser, &tuple, values);
        }
      parser.after_gap |= !has_tuples;
      if (!has_tuples && pz_line_has_word (tree, line))
        parser.note = pz_line_as_note (tree, line, "title");
    }
}
