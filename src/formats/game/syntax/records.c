/* A level on each line, as a list of its fields. A first line of words names them. */
#include <string.h>

#include "formats/game/syntax/lines.h"
#include "formats/game/syntax/parsers.h"

static gboolean
is_header (const PzTree *tree, const PzNode *line, const GArray *fields)
{
  for (guint i = 0; i < fields->len; i++)
    {
      const PzNode *field = pz_piece (fields, i);

      for (guint at = field->start; at < field->end; at++)
        if (g_ascii_isdigit (tree->text[at]) || strchr (".#", tree->text[at]) != NULL)
          return FALSE;
    }
  return fields->len > 1 && pz_line_has_word (tree, line);
}

void
pz_parse_records (PzTree *tree)
{
  g_autoptr (GArray) lines = pz_lines_of (tree);
  g_autoptr (GArray) fields = pz_pieces_new ();
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (guint i = 0; i < lines->len && tree->fault == NULL; i++)
    {
      const PzNode *line = pz_piece (lines, i);
      const PzNode model = pz_node_list (NULL, line->start, line->end);

      PzNode *record;

      if (strspn (tree->text + line->start, " \t,;`") >= line->end - line->start
          || strncmp (tree->text + line->start, "sep=", 4) == 0
          || (pz_line_is_comment (tree, line) && pz_line_has_word (tree, line)))
        continue;

      g_array_set_size (fields, 0);
      if (*tree->separator == '\0')
        g_array_append_val (fields, *line);
      else
        pz_split_cells (tree, line, tree->separator, fields);
      if (tree->root->first == NULL && names->len == 0 && is_header (tree, line, fields))
        {
          for (guint f = 0; f < fields->len; f++)
            g_ptr_array_add (names, (gpointer) pz_tree_unquote (tree, pz_piece (fields, f)));
          continue;
        }

      record = pz_tree_add (tree, tree->root, &model);
      for (guint f = 0; f < fields->len && tree->fault == NULL; f++)
        {
          PzNode *field = pz_tree_add (tree, record, pz_piece (fields, f));

          field->name = f < names->len ? g_ptr_array_index (names, f) : NULL;
          field->is_piece = FALSE;
          /* An apostrophe keeps a spreadsheet from taking text for a formula. */
          field->text += *field->text == '\'' && strspn (field->text + 1, "=+-@") > 0;
        }
    }
}
