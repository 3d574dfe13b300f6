#include "formats/game/write/numbering.h"

#include <string.h>

#include "core/text.h"
#include "formats/game/path.h"

struct PzNumbering
{
  const PzLevels *levels;
  gboolean restarts;
  guint n_written;
  GHashTable *starts; /* for a path, the number of the first new level */
};

PzNumbering *
pz_numbering_new (const PzLevels *levels, gboolean restarts)
{
  const PzNumbering numbering = { levels, restarts, 0, g_hash_table_new (g_str_hash, g_str_equal) };

  return g_memdup2 (&numbering, sizeof numbering);
}

void
pz_numbering_free (PzNumbering *numbering)
{
  g_hash_table_unref (numbering->starts);
  g_free (numbering);
}

/* The digits that @text ends in, which may be none, or that an index such as levels[3] ends in. */
static const char *
last_digits (const char *text)
{
  const char *digits = strchr (text, '\0')
                       - (g_str_has_suffix (text, "]")
                          && g_ascii_isdigit (*(strchr (text, '\0') - MIN (strlen (text), 2))));

  while (digits > text && g_ascii_isdigit (digits[-1]) && strlen (digits) < 9)
    digits--;
  return digits;
}

static guint
find_start (PzNumbering *numbering, const char *path)
{
  const GPtrArray *levels = numbering->levels->nodes;
  guint start = numbering->restarts ? 1 : levels->len + 1;
  gpointer known;

  if (g_hash_table_lookup_extended (numbering->starts, path, NULL, &known))
    return GPOINTER_TO_UINT (known);
  for (guint i = 0; i < (numbering->restarts ? 1 : levels->len); i++)
    {
      const PzNode *node =
          pz_path_get (numbering->levels->tree, g_ptr_array_index (levels, i), path);
      const char *digits = node != NULL && !node->is_list ? last_digits (node->text) : "";
      const guint number = (guint) g_ascii_strtoull (digits, NULL, 10) + !numbering->restarts;

      if (*digits != '\0')
        start = i == 0 ? number : MAX (start, number);
    }
  g_hash_table_insert (numbering->starts, (gpointer) path, GUINT_TO_POINTER (start));
  return start;
}

static char *
count_on (PzNumbering *numbering, const char *path, const char *model, const char *joiner)
{
  const char *digits = last_digits (model);
  const int length = (int) strspn (digits, "0123456789");

  return g_strdup_printf ("%.*s%s%0*u%s", (int) (digits - model), model,
                          *digits == '\0' && *model != '\0' ? joiner : "",
                          *digits == '0' ? length : 1,
                          find_start (numbering, path) + numbering->n_written, digits + length);
}

gboolean
pz_numbering_fills (const char *member, const PzNode *field, const PzBoard *board)
{
  int number;

  if (field->is_list)
    return FALSE;
  if (g_str_equal (member, "title"))
    return pz_text_is_empty (board->title);
  return g_str_equal (member, "id")
         && (board->id == NULL || board->id_is_assigned
             || (pz_node_integer (field, &number) && last_digits (board->id) != board->id));
}

/* A title that has no number in it belongs to its own level. */
void
pz_numbering_write (PzNumbering *numbering, const char *member, const PzNode *field, PzEdits *edits)
{
  const gboolean is_title = g_str_equal (member, "title");
  g_autofree char *text = count_on (
      numbering, pz_pairs_value (numbering->levels->mapping->fields, member),
      is_title && *last_digits (field->text) == '\0' ? "Level" : field->text, is_title ? " " : "-");

  pz_edits_set (edits, field, text);
}

void
pz_numbering_finish_level (PzNumbering *numbering, const PzNode *level, PzEdits *edits)
{
  const PzTree *tree = numbering->levels->tree;
  const GPtrArray *levels = numbering->levels->nodes;
  const gboolean is_own = numbering->restarts && numbering->n_written < levels->len
                          && level->name != NULL && *last_digits (level->name) == '\0';
  const char *label =
      level->name != NULL && tree->syntax <= PZ_SYNTAX_SOURCE && !is_own
          ? g_strrstr_len (tree->text + level->from, level->start - level->from, level->name)
          : NULL;
  g_autofree char *name = label != NULL ? count_on (numbering, "~", level->name, "_") : NULL;

  if (label != NULL)
    pz_edits_replace (edits, (guint) (label - tree->text),
                      (guint) (label - tree->text) + (guint) strlen (level->name), name);
  numbering->n_written++;
}
