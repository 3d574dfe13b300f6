#include "formats/game/infer/layers.h"

#include <string.h>

#include "formats/game/infer/families.h"
#include "formats/game/path.h"

#define ROW_WORDS "row r y i line zeile fila ligne riga linha rij"
#define COLUMN_WORDS "col column c x j spalte colonne colonna coluna kolom"
#define INDEX_WORDS "index idx pos position offset"
#define KEY_WORDS "id key uid uuid"

#define MOST_FIELDS 12

GPtrArray *
pz_sample_select (const GArray *sample, const char *at)
{
  GPtrArray *nodes = g_ptr_array_new ();

  for (guint i = 0; i < sample->len; i++)
    pz_path_select (pz_sampled (sample, i)->tree, pz_sampled (sample, i)->level, at, nodes);
  return nodes;
}

static void
add_field (GPtrArray *fields, const char *path)
{
  if (fields->len < MOST_FIELDS && !g_ptr_array_find (fields, path, NULL))
    g_ptr_array_add (fields, (gpointer) path);
}

static void
add_fields_of (PzTree *tree, const PzNode *cell, const char *above, GPtrArray *fields)
{
  guint seen = 0;

  for (const PzNode *child = cell->first; child != NULL && seen++ < MOST_FIELDS;
       child = child->next)
    {
      g_autofree char *step = pz_path_step (child, FALSE);
      g_autofree char *path = pz_path_join (above, step);

      if (!child->is_list)
        add_field (fields, pz_tree_intern (tree, path, -1));
      else if (*above == '\0' && child->n_items <= 2)
        add_fields_of (tree, child, path, fields);
    }
}

/* The paths to the scalars of the @cells that are objects, and to their kinds where those differ.
 */
static GPtrArray *
list_fields (PzTree *tree, const GPtrArray *cells)
{
  GPtrArray *fields = g_ptr_array_new ();
  const PzNode *before = NULL;
  gboolean kinds_differ = FALSE;

  for (guint i = 0; i < cells->len; i++)
    {
      const PzNode *cell = g_ptr_array_index (cells, i);

      if (!cell->is_list)
        continue;
      if (before == NULL || cell->n_items == 0 || cell->n_items != before->n_items
          || cell->last->name != before->last->name)
        add_fields_of (tree, cell, "", fields);
      kinds_differ |= before != NULL && g_strcmp0 (cell->text, before->text) != 0;
      before = cell;
    }
  if (kinds_differ)
    add_field (fields, "~");
  return fields;
}

static const char *
take_named (GPtrArray *fields, const char *words)
{
  for (guint i = 0; i < fields->len; i++)
    {
      const char *path = g_ptr_array_index (fields, i);
      const char *slash = strrchr (path, '/');

      if (pz_name_has_word (slash != NULL ? slash + 1 : path, words))
        return g_ptr_array_steal_index (fields, i);
    }
  return NULL;
}

static gboolean
varies (PzTree *tree, const GPtrArray *cells, const char *path)
{
  const PzNode *first = pz_path_get (tree, g_ptr_array_index (cells, 0), path);
  int number;

  for (guint i = 0; i < cells->len; i++)
    {
      const PzNode *node = pz_path_get (tree, g_ptr_array_index (cells, i), path);

      if (node == NULL || first == NULL || g_strcmp0 (node->text, first->text) != 0)
        return TRUE;
    }
  return pz_node_integer (first, &number);
}

/* A word that is the same in every cell is no part of a code. */
static void
set_code (PzTree *tree, const GPtrArray *cells, GPtrArray *fields, PzLayer *layer)
{
  guint count = 0;

  take_named (fields, KEY_WORDS);
  for (guint i = 0; i < fields->len && count < PZ_MAX_CODE_PARTS; i++)
    if (varies (tree, cells, g_ptr_array_index (fields, i)))
      layer->code[count++] = g_ptr_array_index (fields, i);
}

/* A cell of a matrix may repeat its own place. */
static void
add_cell_layer (PzTree *tree, const GPtrArray *cells, PzLayer layer, GArray *layers)
{
  g_autoptr (GPtrArray) fields = list_fields (tree, cells);

  layer.row = take_named (fields, ROW_WORDS);
  layer.column = take_named (fields, COLUMN_WORDS);
  set_code (tree, cells, fields, &layer);
  if (layer.layout != PZ_LAYER_FLAT || layer.row == NULL)
    g_array_append_val (layers, layer);
}

static gboolean
any_has (const GPtrArray *strings, const char *part)
{
  for (guint i = 0; i < MIN (strings->len, 8); i++)
    {
      const PzNode *string = pz_node_unwrap (g_ptr_array_index (strings, i));

      if (!string->is_list && strstr (string->text, part) != NULL)
        return TRUE;
    }
  return FALSE;
}

static void
add_with_separators (const GPtrArray *strings, PzLayer layer, GArray *layers)
{
  static const struct
  {
    const char *separator;
    const char *sign;
  } choices[] = {
    { "", "" },
    { " ", " " },
    { ",", "," },
    { ";", ";" },
    { "\t", "\t" },
    { "|", "|" },
    { PZ_SEPARATOR_NUMBERS, "=" },
    { PZ_SEPARATOR_COLUMNS, "  =" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (choices); i++)
    {
      layer.separator = choices[i].separator;
      if (any_has (strings, choices[i].sign)
          && g_strcmp0 (layer.separator, layer.row_separator) != 0)
        g_array_append_val (layers, layer);
    }
}

static void
propose_for_string (const GPtrArray *strings, const char *at, GArray *layers)
{
  static const char *const row_separators[] = { "\n", "/", "|", ";", ",", " " };
  const char *text = pz_node_unwrap (g_ptr_array_index (strings, 0))->text;
  const gsize head = strspn (text, "0123456789 x,");
  const PzLayer description = { PZ_LAYER_DESCRIPTION, at };

  for (gsize i = 0; i < G_N_ELEMENTS (row_separators); i++)
    if (strstr (text, row_separators[i]) != NULL)
      {
        PzLayer layer = { PZ_LAYER_TEXT, at, .row_separator = row_separators[i] };

        add_with_separators (strings, layer, layers);
        layer.skip = 1;
        if (head > 0 && head < 8 && (text[head] == *layer.row_separator || text[head] == '\r'))
          add_with_separators (strings, layer, layers);
      }
  add_with_separators (strings, (PzLayer){ PZ_LAYER_STRING, at }, layers);
  if (strpbrk (text, "acdefghijk") != NULL && strpbrk (text, " .,/_") == NULL)
    g_array_append_val (layers, description);
}

/* A title or a size may come before the rows or cells of one list: level("Hall", 12, "..#", …). */
static void
propose_after_leading (const GPtrArray *nodes, const char *at, GArray *layers)
{
  const PzNode *first = g_ptr_array_index (nodes, 0);
  const PzNode *last = first->parent->last;
  const guint count = first->parent->n_items;
  const PzNode *item = first;
  int sides[2];
  guint skip = 0;

  if (count > 5 && pz_node_integer (first, &sides[0]) && pz_node_integer (first->next, &sides[1])
      && (gint64) sides[0] * sides[1] == count - 2)
    g_array_append_vals (layers, &(PzLayer){ PZ_LAYER_FLAT, at, .skip = 2 }, 1);
  if (count < 5 || last->is_list || last->open == 0 || last->end - last->start < 3)
    return;
  for (guint i = 0; i < 2; i++, item = item->next)
    skip = item->end - item->start != last->end - last->start ? i + 1 : skip;
  if (skip > 0)
    add_with_separators (nodes, (PzLayer){ PZ_LAYER_ROWS, at, .skip = skip }, layers);
}

GArray *
pz_layers_propose (PzTree *tree, const GPtrArray *nodes, const char *at)
{
  GArray *layers = g_array_new (FALSE, FALSE, sizeof (PzLayer));
  const PzNode *node = nodes->len > 0 ? g_ptr_array_index (nodes, 0) : NULL;
  const PzNode *first = node != NULL ? pz_node_unwrap (node) : NULL;
  g_autoptr (GPtrArray) cells = g_ptr_array_new ();
  const PzLayer rows = { PZ_LAYER_ROWS, at, tree->separator };

  if (first == NULL || tree->syntax == PZ_SYNTAX_TUPLES)
    return layers;
  if (tree->syntax == PZ_SYNTAX_GRIDS)
    return g_array_append_val (layers, rows);
  if (!g_str_has_suffix (at, "*")
      && (node->name == NULL || node->next == NULL || node->next->name != node->name
          || *at == '\0'))
    {
      if (!first->is_list)
        propose_for_string (nodes, at, layers);
      return layers;
    }

  if (!first->is_list && first->quoting != PZ_QUOTING_WORD && first->end - first->start > 1)
    add_with_separators (nodes, (PzLayer){ PZ_LAYER_ROWS, at }, layers);
  if (!node->is_list && node->name == NULL && node->parent != NULL)
    propose_after_leading (nodes, at, layers);
  for (guint i = 0; first->is_list && first->n_items > 1 && i < nodes->len; i++)
    pz_path_select (tree, pz_node_unwrap (g_ptr_array_index (nodes, i)), "*", cells);
  if (cells->len > 0)
    add_cell_layer (tree, cells, (PzLayer){ PZ_LAYER_ROWS, at }, layers);
  if (!first->is_list || first->n_items <= 4 || first->last->name != first->first->name)
    add_cell_layer (tree, nodes, (PzLayer){ PZ_LAYER_FLAT, at }, layers);
  return layers;
}

/* The numbers in a key such as "3,4", or in a string. */
static GPtrArray *
list_entry_fields (PzTree *tree, const GPtrArray *entries)
{
  const PzNode *first = g_ptr_array_index (entries, 0);
  const gboolean is_keyed = first->name != NULL && !g_ascii_isalpha (*first->name)
                            && pz_path_get (tree, first, "~/1") != NULL;
  GPtrArray *fields = list_fields (tree, entries);

  if (is_keyed)
    {
      g_ptr_array_insert (fields, 0, (gpointer) "~/1");
      g_ptr_array_insert (fields, 0, (gpointer) "~/0");
    }
  if (is_keyed && !first->is_list)
    add_field (fields, "");
  for (guint i = 0; i < 3 && !is_keyed && !first->is_list; i++)
    add_field (fields, ((const char *const[]){ "0", "1", "2" })[i]);
  return fields;
}

/* The first two whole numbers, or those after the first. */
static gboolean
take_unnamed (PzTree *tree, const PzNode *entry, GPtrArray *fields, guint variant, PzLayer *layer)
{
  const char *places[2];
  guint count = 0;
  int number;

  for (guint i = variant >= 4; i < fields->len && count < 2;)
    if (pz_node_integer (pz_path_get (tree, entry, g_ptr_array_index (fields, i)), &number))
      places[count++] = g_ptr_array_steal_index (fields, i);
    else
      i++;
  if (count < 2)
    return FALSE;
  layer->row = places[variant / 2 % 2];
  layer->column = places[1 - variant / 2 % 2];
  return TRUE;
}

gboolean
pz_layers_propose_coordinates (PzTree *tree, const GPtrArray *nodes, const char *at, guint variant,
                               PzLayer *layer, gboolean *is_named)
{
  const PzNode *first = nodes->len > 0 ? g_ptr_array_index (nodes, 0) : NULL;
  g_autoptr (GPtrArray) fields = NULL;
  g_autoptr (GPtrArray) others = NULL;
  int number;

  *layer = (PzLayer){ PZ_LAYER_COORDINATES, at, .origin = variant % 2 };
  *is_named = TRUE;
  if (first == NULL)
    return FALSE;
  if (pz_node_integer (first, &number) && !pz_node_is_entry (first) && !pz_node_is_indexed (first))
    {
      layer->column = "";
      return pz_name_has_word (at, "wall black block hidden blank hole " PZ_SOLUTION_WORDS
                                   " bulb lamp light");
    }

  if (pz_node_is_indexed (first))
    {
      layer->column = "~/0";
      layer->code[0] = "";
      return TRUE;
    }
  fields = list_entry_fields (tree, nodes);
  others = g_ptr_array_copy (fields, NULL, NULL);
  layer->row = take_named (others, ROW_WORDS);
  layer->column = take_named (others, layer->row != NULL ? COLUMN_WORDS : INDEX_WORDS);
  *is_named = layer->column != NULL;
  if (!*is_named
      && (!pz_node_is_entry (first) || !take_unnamed (tree, first, fields, variant, layer)))
    return FALSE;
  set_code (tree, nodes, *is_named ? others : fields, layer);
  return TRUE;
}
