#include "formats/game/write/sample.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/error.h"
#include "formats/game/levels.h"
#include "formats/game/path.h"
#include "formats/game/syntax.h"
#include "formats/game/write/edits.h"

#define INDENT 2

/* JSON in which @path leads to @leaf. */
static char *
nest (const char *path, const char *leaf, int indent)
{
  const int length = (int) strcspn (path, "/");
  const gboolean is_list = *path == '*' || g_ascii_isdigit (*path);
  g_autofree char *inner =
      *path != '\0' ? nest (path + length + (path[length] == '/'), leaf, indent + INDENT) : NULL;

  if (inner == NULL)
    return g_strdup (leaf);
  if (is_list && strchr ("[{\"", *inner) == NULL)
    return g_strdup_printf ("[%s]", inner);
  if (is_list)
    return g_strdup_printf ("[\n%*s%s\n%*s]", indent + INDENT, "", inner, indent, "");
  return g_strdup_printf ("{\n%*s\"%.*s\": %s\n%*s}", indent + INDENT, "", length, path, inner,
                          indent, "");
}

/* One cell with the fields that @layer names, or as many values as it counts. */
static char *
spell_cell (const PzLayer *layer)
{
  const char *paths[PZ_MAX_CODE_PARTS + 2] = { layer->row, layer->column };
  g_autoptr (GString) text = g_string_new (NULL);
  gboolean is_tuple = FALSE;

  memcpy (paths + 2, layer->code, PZ_MAX_CODE_PARTS * sizeof *paths);
  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++)
    if (paths[i] != NULL && *paths[i] != '\0')
      {
        is_tuple = g_ascii_isdigit (*paths[i]);
        g_string_append (text, text->len > 0 ? ", " : "");
        if (!is_tuple)
          g_string_append_printf (text, "\"%s\": ", paths[i]);
        g_string_append_c (text, '1');
      }
  return text->len == 0 ? g_strdup ("1") : g_strdup_printf (is_tuple ? "[%s]" : "{%s}", text->str);
}

static char *
spell_leaf (const PzLayer *layer)
{
  g_autofree char *cell = spell_cell (layer);

  if (layer->layout == PZ_LAYER_ROWS && layer->separator == NULL)
    return g_strdup_printf ("[%s]", cell);
  return layer->layout == PZ_LAYER_FLAT || layer->layout >= PZ_LAYER_COORDINATES
             ? g_steal_pointer (&cell)
             : g_strdup ("\"1\"");
}

static char *
invent_grids (const PzMapping *mapping)
{
  const char *separator =
      mapping->separator == NULL || g_ascii_isalpha (*mapping->separator) ? "" : mapping->separator;
  const char *width = pz_pairs_value (mapping->fields, "width");
  const char *head = width == NULL                                                        ? ""
                     : g_strcmp0 (width, pz_pairs_value (mapping->fields, "height")) == 0 ? "4\n"
                                                                                          : "4 4\n";
  g_autofree char *row = g_strjoin (separator, ".", ".", ".", ".\n", NULL);

  return g_strconcat (pz_pairs_value (mapping->fields, "title") != NULL ? "Level 1\n" : "", head,
                      row, row, row, row, NULL);
}

static char *
invent (const PzMapping *mapping, GError **error)
{
  const PzLayer *layer = pz_grid_mapping_layer (&mapping->grid, 0);
  g_autofree char *leaf = spell_leaf (layer);
  g_autofree char *path = pz_path_join (g_ptr_array_index (mapping->levels, 0), layer->at);
  g_autofree char *json = NULL;

  if (mapping->syntax == PZ_SYNTAX_GRIDS)
    return invent_grids (mapping);
  if (mapping->syntax > PZ_SYNTAX_JSON_LINES)
    {
      g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
                   _ ("A mapping of the syntax “%s” needs a sample to export by"),
                   pz_syntax_names[mapping->syntax]);
      return NULL;
    }
  json = nest (mapping->syntax == PZ_SYNTAX_JSON ? path : layer->at, leaf, 0);
  if (mapping->syntax == PZ_SYNTAX_JSON_LINES)
    pz_sample_minify (json);
  return g_strconcat (json, "\n", NULL);
}

/* A list of coordinates may be empty, and then needs nothing. */
static gboolean
add_path (PzTree *tree, const PzNode *level, const char *path, const char *leaf, PzEdits *edits)
{
  const PzNode *holder = level;

  while (*path != '\0' && *path != '*' && *path != '=')
    {
      g_autofree char *step = g_strndup (path, strcspn (path, "/"));
      const PzNode *child = pz_path_get (tree, holder, step);
      g_autofree char *json = NULL;

      path += strlen (step) + (path[strlen (step)] == '/');
      if (child != NULL)
        {
          holder = child;
          continue;
        }
      json = nest (path, leaf, 0);
      pz_sample_minify (json);
      return pz_edits_add_field (edits, holder, step, json);
    }
  return TRUE;
}

/* Takes @text. Without a @leaf it removes what is at @path. */
static char *
edit_levels (char *text, const PzMapping *mapping, const char *path, const char *leaf,
             GError **error)
{
  g_autofree char *old = text;
  g_autoptr (PzTree) tree =
      old != NULL ? pz_syntax_parse (old, strlen (old), mapping->syntax, mapping->separator) : NULL;
  g_autoptr (GPtrArray) levels = tree != NULL ? pz_levels_select (tree, mapping) : NULL;
  g_auto (PzEdits) edits = pz_edits_new (tree);
  gboolean is_anywhere = FALSE;
  gboolean done = TRUE;

  for (guint i = 0; levels != NULL && i < levels->len; i++)
    {
      g_autoptr (GPtrArray) fields = g_ptr_array_new ();

      pz_path_select (tree, g_ptr_array_index (levels, i), path, fields);
      is_anywhere |= leaf != NULL && fields->len > 0;
      if (leaf == NULL)
        done &= pz_edits_remove_fields (&edits, fields);
      else if (fields->len == 0)
        done &= add_path (tree, g_ptr_array_index (levels, i), path, leaf, &edits);
    }
  if (old != NULL && !done && !is_anywhere)
    g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
                 _ ("The game’s levels have no named fields, so “%s” cannot be added or omitted"),
                 path);
  return tree == NULL || (!done && !is_anywhere) ? NULL : pz_edits_apply (&edits, 0, tree->length);
}

char *
pz_sample_prepare (const PzMapping *mapping, GError **error)
{
  const GArray *const stacks[] = { mapping->grid.layers, mapping->solution.layers };
  char *text = mapping->sample != NULL ? g_strdup (mapping->sample) : invent (mapping, error);

  for (guint i = 0; i < mapping->fields->len; i++)
    {
      const PzPair *field = &g_array_index (mapping->fields, PzPair, i);
      const gboolean is_text = g_str_equal (field->key, "id") || g_str_equal (field->key, "title");

      text = edit_levels (text, mapping, field->value, is_text ? "\"\"" : "null", error);
    }
  for (gsize s = 0; s < G_N_ELEMENTS (stacks); s++)
    for (guint i = 0; i < stacks[s]->len && mapping->syntax <= PZ_SYNTAX_SOURCE; i++)
      {
        g_autofree char *leaf = spell_leaf (&g_array_index (stacks[s], PzLayer, i));

        text = edit_levels (text, mapping, g_array_index (stacks[s], PzLayer, i).at, leaf, error);
      }
  for (guint i = 0; i < mapping->omit->len; i++)
    text = edit_levels (text, mapping, g_ptr_array_index (mapping->omit, i), NULL, error);
  return text;
}

void
pz_sample_minify (char *json)
{
  gboolean in_string = FALSE;
  int depth = 0;
  char *kept = json;

  for (const char *at = json; *at != '\0'; at++)
    {
      if (in_string && *at == '\\' && at[1] != '\0')
        *kept++ = *at++;
      else if (*at == '"')
        in_string = !in_string;
      else if (!in_string)
        depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
      if (in_string || depth == 0 || !g_ascii_isspace (*at))
        *kept++ = *at;
    }
  *kept = '\0';
}
