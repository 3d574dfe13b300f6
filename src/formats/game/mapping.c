#include "formats/game/mapping.h"

const char *const pz_syntax_names[] = {
  "json", "json-lines", "source", "xml", "grids", "records", "tuples", NULL,
};
const char *const pz_layer_layout_names[] = {
  "rows", "text", "flat", "string", "description", "coordinates", "answers", NULL,
};

static GArray *
new_pairs (void)
{
  return g_array_new (FALSE, FALSE, sizeof (PzPair));
}

static PzGridMapping
new_grid (void)
{
  return (PzGridMapping){ g_array_new (FALSE, FALSE, sizeof (PzLayer)), new_pairs () };
}

PzMapping *
pz_mapping_new (const PzKind *kind, PzSyntax syntax)
{
  PzMapping *mapping = g_new (PzMapping, 1);

  *mapping = (PzMapping){ .kind = kind,
                          .syntax = syntax,
                          .levels = g_ptr_array_new (),
                          .grid = new_grid (),
                          .solution = new_grid (),
                          .fields = new_pairs (),
                          .rules = new_pairs (),
                          .omit = g_ptr_array_new (),
                          .strings = g_string_chunk_new (256) };
  return mapping;
}

static void
copy_pairs (PzMapping *mapping, GArray *to, const GArray *from)
{
  for (guint i = 0; i < from->len; i++)
    pz_mapping_add_pair (mapping, to, g_array_index (from, PzPair, i).key,
                         g_array_index (from, PzPair, i).value);
}

static void
copy_paths (PzMapping *mapping, GPtrArray *to, const GPtrArray *from)
{
  for (guint i = 0; i < from->len; i++)
    g_ptr_array_add (to, (gpointer) pz_mapping_keep (mapping, g_ptr_array_index (from, i)));
}

static void
copy_grid (PzMapping *mapping, PzGridMapping *to, const PzGridMapping *from)
{
  for (guint i = 0; i < from->layers->len; i++)
    pz_mapping_add_layer (mapping, to->layers, pz_grid_mapping_layer (from, i));
  copy_pairs (mapping, to->legend, from->legend);
}

PzMapping *
pz_mapping_copy (const PzMapping *mapping)
{
  PzMapping *copy = pz_mapping_new (mapping->kind, mapping->syntax);

  copy->separator = pz_mapping_keep (copy, mapping->separator);
  copy->encoding = pz_mapping_keep (copy, mapping->encoding);
  copy->count = pz_mapping_keep (copy, mapping->count);
  copy->sample = pz_mapping_keep (copy, mapping->sample);
  copy->minify = mapping->minify;
  copy_paths (copy, copy->levels, mapping->levels);
  copy_paths (copy, copy->omit, mapping->omit);
  copy_grid (copy, &copy->grid, &mapping->grid);
  copy_grid (copy, &copy->solution, &mapping->solution);
  copy_pairs (copy, copy->fields, mapping->fields);
  copy_pairs (copy, copy->rules, mapping->rules);
  return copy;
}

void
pz_mapping_free (PzMapping *mapping)
{
  g_ptr_array_unref (mapping->levels);
  g_ptr_array_unref (mapping->omit);
  g_array_unref (mapping->grid.layers);
  g_array_unref (mapping->grid.legend);
  g_array_unref (mapping->solution.layers);
  g_array_unref (mapping->solution.legend);
  g_array_unref (mapping->fields);
  g_array_unref (mapping->rules);
  g_string_chunk_free (mapping->strings);
  g_free (mapping);
}

const char *
pz_mapping_keep (PzMapping *mapping, const char *text)
{
  return text != NULL ? g_string_chunk_insert (mapping->strings, text) : NULL;
}

void
pz_mapping_add_layer (PzMapping *mapping, GArray *layers, const PzLayer *layer)
{
  PzLayer copy = *layer;
  const char **const strings[] = { &copy.at,  &copy.separator, &copy.row_separator,
                                   &copy.row, &copy.column,    &copy.count };

  for (gsize i = 0; i < G_N_ELEMENTS (strings); i++)
    *strings[i] = pz_mapping_keep (mapping, *strings[i]);
  for (gsize i = 0; i < PZ_MAX_CODE_PARTS; i++)
    copy.code[i] = pz_mapping_keep (mapping, copy.code[i]);
  g_array_append_val (layers, copy);
}

void
pz_mapping_add_pair (PzMapping *mapping, GArray *pairs, const char *key, const char *value)
{
  const PzPair pair = { pz_mapping_keep (mapping, key), pz_mapping_keep (mapping, value) };

  g_array_append_val (pairs, pair);
}

void
pz_mapping_set_pair (PzMapping *mapping, GArray *pairs, const char *key, const char *value)
{
  for (guint i = pairs->len; i-- > 0;)
    if (g_str_equal (g_array_index (pairs, PzPair, i).key, key))
      g_array_remove_index (pairs, i);
  if (value != NULL)
    pz_mapping_add_pair (mapping, pairs, key, value);
}

const char *
pz_pairs_value (const GArray *pairs, const char *key)
{
  for (guint i = 0; i < pairs->len; i++)
    if (g_str_equal (g_array_index (pairs, PzPair, i).key, key))
      return g_array_index (pairs, PzPair, i).value;
  return NULL;
}

const char *
pz_pairs_key (const GArray *pairs, const char *value)
{
  for (guint i = 0; i < pairs->len; i++)
    if (g_str_equal (g_array_index (pairs, PzPair, i).value, value))
      return g_array_index (pairs, PzPair, i).key;
  return NULL;
}
