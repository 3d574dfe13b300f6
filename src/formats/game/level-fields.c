#include "formats/game/level-fields.h"

#include <string.h>

#include "formats/game/dialect.h"
#include "formats/game/path.h"

#define BOARD_MEMBERS "id kind title author notes role teaches draft effort grid solution"

GArray *
pz_level_list_values (PzTree *tree, const PzNode *level, const char *path)
{
  g_autoptr (GPtrArray) nodes = g_ptr_array_new ();
  GArray *values = pz_pieces_new ();
  const PzNode *only;

  pz_path_select (tree, level, path, nodes);
  only = nodes->len == 1 && strchr (path, '*') == NULL ? g_ptr_array_index (nodes, 0) : NULL;
  if (only != NULL && only->is_list)
    pz_path_select (tree, g_ptr_array_steal_index (nodes, 0), "*", nodes);
  if (only != NULL && !only->is_list)
    {
      const char *sign = strpbrk (only->text, ",;|");

      pz_split_cells (tree, only, (const char[]){ sign != NULL ? *sign : ' ', '\0' }, values);
    }
  else
    for (guint i = 0; i < nodes->len; i++)
      g_array_append_vals (values, g_ptr_array_index (nodes, i), 1);
  return values;
}

static void
mark_bound (PzTree *tree, const PzNode *level, const char *path, GHashTable *bound)
{
  g_autofree char *holder = g_strdup (path != NULL ? path : "..");
  g_autoptr (GPtrArray) nodes = g_ptr_array_new ();
  char *star = strchr (holder, '*');

  if (star != NULL && (star == holder || star[-1] == '/'))
    *star = '\0';
  pz_path_select (tree, level, holder, nodes);
  for (guint i = 0; i < nodes->len; i++)
    {
      const PzNode *node = g_ptr_array_index (nodes, i);

      g_hash_table_insert (bound, (gpointer) node, GINT_TO_POINTER (TRUE));
      for (node = node->parent; node != NULL && !g_hash_table_contains (bound, node);
           node = node->parent)
        g_hash_table_insert (bound, (gpointer) node, GINT_TO_POINTER (FALSE));
    }
}

/* @bound says TRUE of a node that is bound as a whole, and FALSE of one that holds such a node. */
static void
collect_others (const PzNode *node, GHashTable *bound, GPtrArray *others)
{
  for (const PzNode *child = node->first; child != NULL; child = child->next)
    if (g_hash_table_contains (bound, child))
      collect_others (child, bound, others);
    else if (child->is_attribute || !g_hash_table_lookup (bound, node))
      g_ptr_array_add (others, (gpointer) child);
}

static void
collect_skipped (PzTree *tree, const PzNode *level, const PzLayer *layer, GHashTable *bound,
                 GPtrArray *others)
{
  const PzNode *item = layer->layout == PZ_LAYER_ROWS || layer->layout == PZ_LAYER_FLAT
                           ? pz_path_get (tree, level, layer->at)
                           : NULL;

  for (guint i = 0; i < layer->skip && item != NULL; i++, item = item->next)
    if (!g_hash_table_contains (bound, item))
      g_ptr_array_add (others, (gpointer) item);
}

GPtrArray *
pz_level_other_fields (PzTree *tree, const PzMapping *mapping, const PzNode *level)
{
  const GArray *const stacks[] = { mapping->grid.layers, mapping->solution.layers };
  g_autoptr (GHashTable) bound = g_hash_table_new (NULL, NULL);
  GPtrArray *others = g_ptr_array_new ();

  for (gsize s = 0; s < G_N_ELEMENTS (stacks); s++)
    for (guint i = 0; i < stacks[s]->len; i++)
      {
        mark_bound (tree, level, g_array_index (stacks[s], PzLayer, i).at, bound);
        mark_bound (tree, level, g_array_index (stacks[s], PzLayer, i).count, bound);
      }
  for (guint i = 0; i < mapping->fields->len; i++)
    mark_bound (tree, level, g_array_index (mapping->fields, PzPair, i).value, bound);
  collect_others (level, bound, others);

  /* The attributes of a row or a cell are none of the level's. */
  for (guint i = others->len; i-- > 0;)
    {
      const PzNode *parent = ((const PzNode *) g_ptr_array_index (others, i))->parent;

      if (parent != level && g_hash_table_lookup (bound, parent))
        g_ptr_array_remove_index (others, i);
    }
  collect_skipped (tree, level, pz_grid_mapping_layer (&mapping->grid, 0), bound, others);
  return others;
}

static gboolean
lists_word (const char *words, const char *name)
{
  const gsize length = strlen (name);

  for (const char *at = words; *at != '\0'; at += strcspn (at, " "), at += *at == ' ')
    if (strcspn (at, " ") == length && g_ascii_strncasecmp (at, name, length) == 0)
      return TRUE;
  return FALSE;
}

gboolean
pz_member_is_reserved (const PzKind *kind, const char *name)
{
  return lists_word (BOARD_MEMBERS, name) || lists_word (pz_dialect_of (kind)->members, name);
}
