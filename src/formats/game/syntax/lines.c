#include "formats/game/syntax/lines.h"

#include <glib/gi18n.h>
#include <string.h>

GArray *
pz_lines_of (PzTree *tree)
{
  const PzNode whole = pz_node_scalar (NULL, tree->root->start, tree->length, PZ_QUOTING_LINE);
  GArray *lines = pz_pieces_new ();

  pz_split_rows (tree, &whole, "\n", lines);
  if (lines->len < PZ_TREE_MAX_NODES)
    return lines;
  pz_tree_fail (tree, 0, _ ("The file has more values than the limit of %u"), PZ_TREE_MAX_NODES);
  return g_array_set_size (lines, 0);
}

gboolean
pz_line_has_word (const PzTree *tree, const PzNode *line)
{
  gunichar first = 0;
  gunichar second = 0;

  for (const char *at = tree->text + line->start; at < tree->text + line->end;
       at = g_utf8_next_char (at))
    {
      const gunichar letter = g_unichar_tolower (g_utf8_get_char (at));

      if (!g_unichar_isalpha (letter))
        first = second = 0;
      else if (first == 0)
        first = letter;
      else if (letter != first && letter != second && (second != 0 || g_unichar_iswide (letter)))
        return TRUE;
      else if (letter != first)
        second = letter;
    }
  return FALSE;
}

gboolean
pz_line_is_comment (const PzTree *tree, const PzNode *line)
{
  const char *text = tree->text + line->start + strspn (tree->text + line->start, " \t");
  const char *rest = text + strspn (text, "#%;");
  const guint after = (guint) (rest - tree->text);
  const PzNode start = pz_node_scalar (NULL, after, after, PZ_QUOTING_LINE);
  PzNode word = start;

  while (g_ascii_isalpha (tree->text[word.end]))
    word.end++;
  return *text == '%' || strncmp (text, "//", 2) == 0 || strncmp (text, "```", 3) == 0
         || (rest > text && (*rest == ' ' || pz_line_has_word (tree, &word)));
}

PzNode
pz_line_as_note (const PzTree *tree, const PzNode *line, const char *name)
{
  PzNode note = pz_node_scalar (name, line->start, line->end, PZ_QUOTING_LINE);

  while (note.start < note.end && strchr ("#%;/*=-[ \t", tree->text[note.start]) != NULL)
    note.start++;
  while (note.start < note.end && strchr ("#;,*=-]: \t", tree->text[note.end - 1]) != NULL)
    note.end--;
  return note;
}

void
pz_list_extend (PzNode *list, const PzNode *last)
{
  if (list->first == NULL)
    list->from = list->start = last->from;
  list->to = list->end = last->to;
}
