#include "formats/game/mapping-json.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

#include "core/error.h"
#include "core/json/scan.h"
#include "formats/game/legend.h"
#include "formats/spelling/rules.h"
#include "kinds/registry.h"

/* Members are taken out of their object, so that a misspelt one is left over. */
typedef struct
{
  PzMapping *mapping;
  GError *error; /* the first */
} Reader;

static void
refuse (Reader *reader, const char *name)
{
  if (reader->error == NULL)
    g_set_error (&reader->error, PZ_ERROR, PZ_ERROR_INVALID,
                 _ ("In the mapping, “%s” is missing or has a wrong value"), name);
}

static JsonNode *
take (JsonObject *object, const char *name)
{
  JsonNode *node = json_object_dup_member (object, name);

  if (node != NULL)
    json_object_remove_member (object, name);
  return node;
}

static void
refuse_rest (Reader *reader, JsonObject *object)
{
  g_autoptr (GList) names = json_object_get_members (object);

  if (names != NULL && reader->error == NULL)
    g_set_error (&reader->error, PZ_ERROR, PZ_ERROR_INVALID,
                 _ ("A mapping has no member called “%s”"), (const char *) names->data);
}

/* A number, true, false or null counts as its spelling. */
static const char *
text_of (Reader *reader, JsonNode *node, const char *name)
{
  g_autofree char *spelling = NULL;

  if (JSON_NODE_HOLDS_ARRAY (node) || JSON_NODE_HOLDS_OBJECT (node))
    refuse (reader, name);
  if (JSON_NODE_HOLDS_VALUE (node) && json_node_get_value_type (node) == G_TYPE_STRING)
    return pz_mapping_keep (reader->mapping, json_node_get_string (node));
  spelling = json_to_string (node, FALSE);
  return pz_mapping_keep (reader->mapping, spelling);
}

static const char *
take_text (Reader *reader, JsonObject *object, const char *name)
{
  g_autoptr (JsonNode) node = take (object, name);

  return node != NULL ? text_of (reader, node, name) : NULL;
}

/* An absent member is the first of the @choices. */
static guint
take_choice (Reader *reader, JsonObject *object, const char *name, const char *const *choices)
{
  const char *text = take_text (reader, object, name);

  for (guint i = 0; text != NULL && choices[i] != NULL; i++)
    if (g_ascii_strcasecmp (text, choices[i]) == 0)
      return i;
  if (text != NULL)
    refuse (reader, name);
  return 0;
}

static gboolean
take_flag (Reader *reader, JsonObject *object, const char *name)
{
  return take_choice (reader, object, name, (const char *const[]){ "false", "true", NULL }) == 1;
}

/* One value counts as a list of it. @node may be NULL. */
static GList *
list_items (JsonNode *node)
{
  if (node == NULL)
    return NULL;
  return JSON_NODE_HOLDS_ARRAY (node) ? json_array_get_elements (json_node_get_array (node))
                                      : g_list_append (NULL, node);
}

static void
take_texts (Reader *reader, JsonObject *object, const char *name, GPtrArray *texts)
{
  g_autoptr (JsonNode) node = take (object, name);
  g_autoptr (GList) items = list_items (node);

  for (const GList *item = items; item != NULL; item = item->next)
    g_ptr_array_add (texts, (gpointer) text_of (reader, item->data, name));
}

static void
take_pairs (Reader *reader, JsonObject *parent, const char *name, GArray *pairs)
{
  g_autoptr (JsonNode) node = take (parent, name);
  g_autoptr (GList) keys = NULL;

  if (node != NULL && !JSON_NODE_HOLDS_OBJECT (node))
    refuse (reader, name);
  else if (node != NULL)
    keys = json_object_get_members (json_node_get_object (node));

  for (const GList *each = keys; each != NULL; each = each->next)
    {
      g_autofree char *key = g_strdup (each->data);
      g_autoptr (GPtrArray) values = g_ptr_array_new ();

      take_texts (reader, json_node_get_object (node), key, values);
      for (guint i = 0; i < values->len; i++)
        pz_mapping_add_pair (reader->mapping, pairs, key, g_ptr_array_index (values, i));
    }
}

static void
read_layer (Reader *reader, JsonObject *object, GArray *layers)
{
  g_autoptr (GPtrArray) code = g_ptr_array_new ();
  PzLayer layer = { .layout = take_choice (reader, object, "layout", pz_layer_layout_names) };

  layer.at = take_text (reader, object, "at");
  layer.separator = take_text (reader, object, "separator");
  layer.row_separator = take_text (reader, object, "row_separator");
  layer.row = take_text (reader, object, "row");
  layer.column = take_text (reader, object, "column");
  layer.origin = take_choice (reader, object, "origin", (const char *const[]){ "0", "1", NULL });
  layer.skip = take_choice (reader, object, "skip", (const char *const[]){ "0", "1", "2", NULL });
  layer.transposed = take_flag (reader, object, "transposed");
  layer.count = take_text (reader, object, "count");
  take_texts (reader, object, "code", code);
  for (guint i = 0; i < MIN (code->len, PZ_MAX_CODE_PARTS); i++)
    layer.code[i] = g_ptr_array_index (code, i);

  refuse_rest (reader, object);
  if (code->len > PZ_MAX_CODE_PARTS)
    refuse (reader, "code");
  if (layer.at == NULL)
    refuse (reader, "at");
  if (layer.layout == PZ_LAYER_COORDINATES && layer.column == NULL)
    refuse (reader, "column");
  g_array_append_val (layers, layer);
}

static void
take_grid (Reader *reader, JsonObject *object, const char *name, const char *legend,
           PzGridMapping *grid)
{
  g_autoptr (JsonNode) node = take (object, name);
  g_autoptr (GList) items = list_items (node);

  for (const GList *item = items; item != NULL; item = item->next)
    if (JSON_NODE_HOLDS_OBJECT (item->data) && grid->layers->len < PZ_MAX_LAYERS)
      read_layer (reader, json_node_get_object (item->data), grid->layers);
    else
      refuse (reader, name);
  take_pairs (reader, object, legend, grid->legend);
}

static void
check_legend (Reader *reader, const GArray *legend)
{
  for (guint i = 0; i < legend->len && reader->error == NULL; i++)
    if (!pz_legend_is_key (reader->mapping->kind, g_array_index (legend, PzPair, i).key))
      g_set_error (&reader->error, PZ_ERROR, PZ_ERROR_INVALID,
                   _ ("The legend names “%s”, which is no cell of %s"),
                   g_array_index (legend, PzPair, i).key, reader->mapping->kind->title);
}

static void
read_mapping (Reader *reader, JsonObject *object)
{
  PzMapping *mapping = reader->mapping;
  const char *kind = take_text (reader, object, "kind");

  mapping->kind = kind != NULL ? pz_kind_find (kind) : NULL;
  mapping->syntax = take_choice (reader, object, "syntax", pz_syntax_names);
  mapping->separator = take_text (reader, object, "separator");
  mapping->encoding = take_text (reader, object, "encoding");
  mapping->count = take_text (reader, object, "count");
  mapping->minify = take_flag (reader, object, "minify");
  mapping->sample = take_text (reader, object, "sample");
  take_texts (reader, object, "levels", mapping->levels);
  take_texts (reader, object, "omit", mapping->omit);
  take_grid (reader, object, "grid", "legend", &mapping->grid);
  take_grid (reader, object, "solution", "solution_legend", &mapping->solution);
  take_pairs (reader, object, "fields", mapping->fields);
  take_pairs (reader, object, "rules", mapping->rules);

  refuse_rest (reader, object);
  if (mapping->kind == NULL)
    refuse (reader, "kind");
  if (mapping->levels->len == 0)
    refuse (reader, "levels");
  if (mapping->grid.layers->len == 0)
    refuse (reader, "grid");
  check_legend (reader, mapping->grid.legend);
  check_legend (reader, mapping->solution.legend);
  if (reader->error == NULL)
    g_free (pz_mapping_spell_rules (mapping, &reader->error));
}

/* The scan comes first, because json-glib crashes on deep nesting. */
static JsonNode *
parse (const char *text, gsize length, GError **error)
{
  g_auto (PzJsonFault) fault = { 0 };
  g_autofree char *valid = g_utf8_make_valid (text, (gssize) length);
  const char *start = valid + (g_str_has_prefix (valid, "\xef\xbb\xbf") ? 3 : 0);
  guint line = 1;

  if (pz_json_type (pz_json_scan (start, strlen (start), &fault)) == PZ_JSON_OBJECT)
    return json_from_string (start, error);
  for (const char *at = start; fault.message != NULL && at < fault.where; at++)
    line += *at == '\n';
  g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID, _ ("Line %u of the mapping: %s"), line,
               fault.message != NULL ? fault.message : _ ("It must be a JSON object"));
  return NULL;
}

PzMapping *
pz_mapping_from_json (const char *text, gsize length, GError **error)
{
  g_autoptr (JsonNode) root = parse (length > 0 ? text : "", length, error);
  g_autoptr (PzMapping) mapping = pz_mapping_new (NULL, PZ_SYNTAX_JSON);
  Reader reader = { mapping };

  if (root == NULL)
    return NULL;
  read_mapping (&reader, json_node_get_object (root));
  if (reader.error == NULL)
    return g_steal_pointer (&mapping);
  g_propagate_error (error, reader.error);
  return NULL;
}

char *
pz_mapping_spell_rules (const PzMapping *mapping, GError **error)
{
  g_autoptr (GPtrArray) options = pz_rules_list_options ();
  g_autofree const char **values = g_new (const char *, options->len);
  guint known = 0;

  for (guint i = 0; i < options->len; i++)
    {
      const PzRuleOption *option = g_ptr_array_index (options, i);

      values[i] = pz_pairs_value (mapping->rules, option->name);
      known += values[i] != NULL;
    }
  if (known == mapping->rules->len)
    return pz_rules_from_values (values, error);
  g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
               _ ("In the mapping, “%s” is missing or has a wrong value"), "rules");
  return NULL;
}

static void
set_rule (JsonObject *object, const char *name, JsonNode *value, gpointer data)
{
  Reader *reader = data;

  if (JSON_NODE_HOLDS_OBJECT (value))
    json_object_foreach_member (json_node_get_object (value), set_rule, reader);
  else
    pz_mapping_set_pair (reader->mapping, reader->mapping->rules, name,
                         text_of (reader, value, name));
}

void
pz_mapping_set_rules (PzMapping *mapping, const char *rules)
{
  g_autoptr (JsonNode) root = rules != NULL ? json_from_string (rules, NULL) : NULL;

  if (root != NULL)
    set_rule (NULL, NULL, root, &(Reader){ mapping });
}
