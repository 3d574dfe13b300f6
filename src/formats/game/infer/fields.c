#include "formats/game/infer/fields.h"

#include <string.h>

#include "formats/game/dialect.h"
#include "formats/game/infer/layers.h"
#include "formats/game/infer/solution.h"
#include "formats/game/levels.h"
#include "formats/game/path.h"

#define COUNT_WORDS "count total num number length len head anzahl"
#define MOST_FIELDS 64

static void
free_field (gpointer data)
{
  PzFieldValues *field = data;

  g_free (field->path);
  g_free (field->name);
  g_ptr_array_unref (field->nodes);
  g_free (field);
}

static void
add_field (const GArray *sample, const PzNode *level, const PzNode *node, GPtrArray *fields)
{
  g_autofree char *path = pz_path_between (level, node);
  PzFieldValues *field;

  for (guint i = 0; i < fields->len; i++)
    if (g_str_equal (((const PzFieldValues *) g_ptr_array_index (fields, i))->path, path))
      return;
  field = g_new (PzFieldValues, 1);
  *field = (PzFieldValues){ g_steal_pointer (&path),
                            g_strdup (node->name != NULL ? node->name : ""), g_ptr_array_new () };
  for (guint i = 0; i < sample->len; i++)
    g_ptr_array_add (field->nodes,
                     (gpointer) pz_path_get (pz_sampled (sample, i)->tree,
                                             pz_sampled (sample, i)->level, field->path));
  g_ptr_array_add (fields, field);
}

/* The fields that @mapping does not bind, and the members of those that are objects. */
static GPtrArray *
list_fields (const GArray *sample, const PzMapping *mapping)
{
  GPtrArray *fields = g_ptr_array_new_with_free_func (free_field);

  for (guint i = 0; i < sample->len; i++)
    {
      const PzSampled *one = pz_sampled (sample, i);
      g_autoptr (GPtrArray) others = pz_level_other_fields (one->tree, mapping, one->level);

      for (guint n = 0; n < MIN (others->len, MOST_FIELDS) && fields->len < MOST_FIELDS; n++)
        {
          const PzNode *node = g_ptr_array_index (others, n);

          add_field (sample, one->level, node, fields);
          for (const PzNode *child = node->first;
               child != NULL && child->name != NULL && node->n_items < 12; child = child->next)
            add_field (sample, one->level, child, fields);
        }
    }
  return fields;
}

/* Whether every level of the file has a scalar at @path, and no two the same. */
static gboolean
tells_levels_apart (PzTree *tree, const GPtrArray *levels, const char *path)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < levels->len; i++)
    {
      const PzNode *node = pz_path_get (tree, g_ptr_array_index (levels, i), path);

      if (node == NULL || node->is_list || !g_hash_table_add (seen, (gpointer) node->text))
        return FALSE;
    }
  return TRUE;
}

static gboolean
is_text (const PzFieldValues *field)
{
  gboolean has_text = FALSE;

  for (guint i = 0; i < field->nodes->len; i++)
    {
      const PzNode *node = g_ptr_array_index (field->nodes, i);
      int number;

      if (node != NULL
          && (node->is_list || node->quoting == PZ_QUOTING_WORD || strlen (node->text) > 200))
        return FALSE;
      has_text |= node != NULL && !pz_node_integer (node, &number);
    }
  return has_text;
}

/* An unnamed field is the title if it is text, and else the id. */
static void
bind_name (PzMapping *mapping, PzTree *tree, const GPtrArray *levels, const PzFieldValues *field)
{
  const gboolean is_unnamed = field->path[strspn (field->path, "0123456789/")] == '\0';
  const char *member = NULL;

  if (is_text (field) && pz_name_has_word (field->name, "author creator autor auteur"))
    member = "author";
  else if (is_text (field)
           && (pz_name_has_word (field->name,
                                 "name title label titel titre nom nombre titulo título")
               || (is_unnamed && tells_levels_apart (tree, levels, field->path))))
    member = "title";
  else if ((pz_name_has_word (field->name,
                              "id key uid uuid slug level number nummer numero no nr num index")
            || (is_unnamed && g_str_has_suffix (field->path, "0")))
           && tells_levels_apart (tree, levels, field->path))
    member = "id";
  if (member != NULL && pz_pairs_value (mapping->fields, member) == NULL)
    pz_mapping_add_pair (mapping, mapping->fields, member, field->path);
}

static gboolean
counts_entries (const GArray *sample, const PzLayer *layer, const PzFieldValues *field)
{
  for (guint i = 0; i < sample->len; i++)
    {
      g_autoptr (GPtrArray) entries = g_ptr_array_new ();
      int number;

      pz_path_select (pz_sampled (sample, i)->tree, pz_sampled (sample, i)->level, layer->at,
                      entries);
      if (!pz_node_integer (g_ptr_array_index (field->nodes, i), &number)
          || number != (int) entries->len)
        return FALSE;
    }
  return sample->len > 2 || *field->name == '\0' || pz_name_has_word (field->name, COUNT_WORDS);
}

static gboolean
bind_count (PzMapping *mapping, const GArray *sample, const PzFieldValues *field)
{
  for (guint i = 0; i < mapping->grid.layers->len; i++)
    {
      PzLayer *layer = pz_grid_mapping_layer (&mapping->grid, i);

      if (layer->layout == PZ_LAYER_COORDINATES && layer->count == NULL
          && counts_entries (sample, layer, field))
        {
          layer->count = pz_mapping_keep (mapping, field->path);
          return TRUE;
        }
    }
  return FALSE;
}

/* A number at the top of the file, or beside the list of levels. */
static void
bind_level_count (PzMapping *mapping, PzTree *tree, const GPtrArray *levels)
{
  const PzNode *level = g_ptr_array_index (levels, 0);
  int number;

  for (const PzNode *above = level->parent; above != NULL; above = above->parent)
    for (const PzNode *child = above->first; child != NULL; child = child->next)
      {
        const PzNode *value = child->is_list && child->n_items == 1 ? child->first : child;

        if (mapping->count == NULL && pz_node_integer (value, &number)
            && number == (int) levels->len && pz_name_has_word (child->name, COUNT_WORDS))
          {
            g_autofree char *path = pz_path_between (tree->root, value);

            mapping->count = pz_mapping_keep (mapping, path);
          }
      }
}

void
pz_fields_infer (PzMapping *mapping, const PzSite *site, const GPtrArray *puzzles)
{
  PzTree *tree = pz_sampled (site->sample, 0)->tree;
  g_autoptr (GPtrArray) levels = pz_levels_select (tree, mapping);
  g_autoptr (GPtrArray) solved = pz_solution_infer (mapping, site, puzzles);
  g_autoptr (GPtrArray) fields = list_fields (site->sample, mapping);

  for (guint i = 0; i < fields->len; i++)
    if (bind_count (mapping, site->sample, g_ptr_array_index (fields, i)))
      g_ptr_array_remove_index (fields, i--);
  pz_dialect_of (mapping->kind)->infer_members (mapping, solved, fields);
  for (guint i = 0; i < fields->len; i++)
    {
      const PzFieldValues *field = g_ptr_array_index (fields, i);

      if (pz_pairs_key (mapping->fields, field->path) == NULL)
        bind_name (mapping, tree, levels, field);
    }
  bind_level_count (mapping, tree, levels);
}
