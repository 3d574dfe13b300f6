#include <json-glib/json-glib.h>

#include "formats/game/mapping-json.h"

static void
set_text (JsonObject *object, const char *name, const char *text)
{
  if (text != NULL)
    json_object_set_string_member (object, name, text);
}

/* Takes @value. A second value of @name makes it a list. */
static void
add_value (JsonObject *object, const char *name, JsonNode *value)
{
  JsonNode *earlier = json_object_get_member (object, name);

  if (earlier == NULL)
    {
      json_object_set_member (object, name, value);
      return;
    }
  if (!JSON_NODE_HOLDS_ARRAY (earlier))
    {
      JsonArray *list = json_array_new ();

      json_array_add_element (list, json_node_copy (earlier));
      json_object_set_array_member (object, name, list);
    }
  json_array_add_element (json_object_get_array_member (object, name), value);
}

static void
add_text (JsonObject *object, const char *name, const char *text)
{
  add_value (object, name, json_node_init_string (json_node_alloc (), text));
}

static void
add_pairs (JsonObject *parent, const char *name, const GArray *pairs)
{
  g_autoptr (JsonObject) object = json_object_new ();

  for (guint i = 0; i < pairs->len; i++)
    add_text (object, g_array_index (pairs, PzPair, i).key, g_array_index (pairs, PzPair, i).value);
  if (pairs->len > 0)
    json_object_set_object_member (parent, name, g_steal_pointer (&object));
}

static void
add_grid (JsonObject *parent, const char *name, const char *legend, const PzGridMapping *grid)
{
  for (guint i = 0; i < grid->layers->len; i++)
    {
      const PzLayer *layer = pz_grid_mapping_layer (grid, i);
      g_autoptr (JsonObject) object = json_object_new ();

      set_text (object, "layout", pz_layer_layout_names[layer->layout]);
      set_text (object, "at", layer->at);
      set_text (object, "separator", layer->separator);
      set_text (object, "row_separator", layer->row_separator);
      set_text (object, "row", layer->row);
      set_text (object, "column", layer->column);
      if (layer->layout == PZ_LAYER_COORDINATES)
        json_object_set_int_member (object, "origin", layer->origin);
      for (const char *const *part = layer->code; *part != NULL; part++)
        add_text (object, "code", *part);
      if (layer->skip > 0)
        json_object_set_int_member (object, "skip", layer->skip);
      if (layer->transposed)
        json_object_set_boolean_member (object, "transposed", TRUE);
      set_text (object, "count", layer->count);
      add_value (parent, name, json_node_init_object (json_node_alloc (), object));
    }
  add_pairs (parent, legend, grid->legend);
}

char *
pz_mapping_to_json (const PzMapping *mapping)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), object);
  g_autofree char *text = NULL;

  set_text (object, "kind", mapping->kind->name);
  set_text (object, "syntax", pz_syntax_names[mapping->syntax]);
  set_text (object, "separator", mapping->separator);
  set_text (object, "encoding", mapping->encoding);
  for (guint i = 0; i < mapping->levels->len; i++)
    add_text (object, "levels", g_ptr_array_index (mapping->levels, i));
  set_text (object, "count", mapping->count);
  add_grid (object, "grid", "legend", &mapping->grid);
  add_grid (object, "solution", "solution_legend", &mapping->solution);
  add_pairs (object, "fields", mapping->fields);
  add_pairs (object, "rules", mapping->rules);
  for (guint i = 0; i < mapping->omit->len; i++)
    add_text (object, "omit", g_ptr_array_index (mapping->omit, i));
  if (mapping->minify)
    json_object_set_boolean_member (object, "minify", TRUE);
  set_text (object, "sample", mapping->sample);

  text = json_to_string (root, TRUE);
  return g_strconcat (text, "\n", NULL);
}
