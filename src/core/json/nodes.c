#include "core/json/nodes.h"

#include <string.h>

static JsonNode *
take_array (JsonArray *array)
{
  JsonNode *node = json_node_new (JSON_NODE_ARRAY);

  json_node_take_array (node, array);
  return node;
}

JsonNode *
pz_json_node_token (const PzKind *kind, PzToken token)
{
  g_autoptr (GString) text = g_string_new (NULL);

  kind->append_token (text, token);
  return json_node_init_string (json_node_alloc (), text->str);
}

static int
compare_strings (gconstpointer a, gconstpointer b)
{
  return g_strcmp0 (json_node_get_string (*(JsonNode *const *) a),
                    json_node_get_string (*(JsonNode *const *) b));
}

JsonNode *
pz_json_node_sorted_tokens (const PzKind *kind, const GArray *tokens)
{
  g_autoptr (GPtrArray) nodes = g_ptr_array_new ();
  JsonArray *array = json_array_sized_new (tokens->len);

  for (guint i = 0; i < tokens->len; i++)
    g_ptr_array_add (nodes, pz_json_node_token (kind, g_array_index (tokens, PzToken, i)));
  g_ptr_array_sort (nodes, compare_strings);
  for (guint i = 0; i < nodes->len; i++)
    json_array_add_element (array, g_ptr_array_index (nodes, i));
  return take_array (array);
}

JsonNode *
pz_json_node_cell (const PzGrid *grid, PzCell cell)
{
  JsonArray *array = json_array_sized_new (2);

  json_array_add_int_element (array, pz_grid_row (grid, cell));
  json_array_add_int_element (array, pz_grid_column (grid, cell));
  return take_array (array);
}

JsonNode *
pz_json_node_cells (const PzGrid *grid, const GArray *cells)
{
  JsonArray *array = json_array_sized_new (cells->len);

  for (guint i = 0; i < cells->len; i++)
    json_array_add_element (array, pz_json_node_cell (grid, g_array_index (cells, PzCell, i)));
  return take_array (array);
}

JsonNode *
pz_json_node_grid (const PzKind *kind, const PzGrid *grid)
{
  g_autoptr (GString) text = g_string_new (NULL);
  JsonArray *array = json_array_sized_new (grid->height);

  for (guint row = 0; row < grid->height; row++)
    {
      pz_kind_append_row (kind, grid, row, g_string_truncate (text, 0));
      json_array_add_string_element (array, text->str);
    }
  return take_array (array);
}

JsonArray *
pz_json_add_array (JsonObject *parent, const char *name)
{
  JsonArray *array = json_array_new ();

  json_object_set_array_member (parent, name, array);
  return array;
}

JsonObject *
pz_json_add_object (JsonArray *parent)
{
  JsonObject *object = json_object_new ();

  json_array_add_object_element (parent, object);
  return object;
}

/* json-glib 1.6 leaves U+001F raw, which no parser accepts, and U+0080 to U+009F, which a terminal
 * obeys. A file's name may be any bytes. */
void
pz_json_append_object (GString *text, JsonObject *object)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);
  g_autofree char *raw = json_to_string (node, FALSE);
  g_autofree char *valid = g_utf8_make_valid (raw, -1);
  const char *plain = valid;

  for (const char *at = valid; (at = strpbrk (at, "\x1f\xc2")) != NULL; at = g_utf8_next_char (at))
    if (g_unichar_iscntrl (g_utf8_get_char (at)))
      {
        g_string_append_len (text, plain, at - plain);
        g_string_append_printf (text, "\\u%04x", g_utf8_get_char (at));
        plain = g_utf8_next_char (at);
      }
  g_string_append (text, plain);
}
