#include "formats/game/infer/fields.h"

#include <string.h>

#include "formats/game/dialect.h"
#include "formats/game/infer/counterparts.h"
#include "formats/game/infer/layers.h"
#include "formats/game/infer/solution.h"
#include "formats/game/levels.h"
#include "formats/game/path.h"
#include "formats/game/syntax.h"

#define COUNT_WORDS "count total num number length len head anzahl"
#define TITLE_WORDS "name title label titel titre nom nombre titulo título"
#define ID_WORDS "id key uid uuid slug level number nummer numero no nr num index"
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
add_path (const GArray *sample, const char *path, const char *name, GPtrArray *fields)
{
  PzFieldValues *field;

  for (guint i = 0; i < fields->len; i++)
    if (g_str_equal (((const PzFieldValues *) g_ptr_array_index (fields, i))->path, path))
      return;
  field = g_new (PzFieldValues, 1);
  *field = (PzFieldValues){ g_strdup (path), g_strdup (name), g_ptr_array_new () };
  for (guint i = 0; i < sample->len; i++)
    g_ptr_array_add (field->nodes,
                     (gpointer) pz_path_get (pz_sampled (sample, i)->tree,
                                             pz_sampled (sample, i)->level, field->path));
  g_ptr_array_add (fields, field);
}

static void
add_field (const GArray *sample, const PzNode *level, const PzNode *node, GPtrArray *fields)
{
  g_autofree char *path = pz_path_between (level, node);

  add_path (sample, path, node->name != NULL ? node->name : "", fields);
}

static void
add_counterparts (const PzSite *site, const PzMapping *mapping, GPtrArray *fields)
{
  g_autoptr (GPtrArray) paths = pz_counterparts_find (site->sample, site->n_levels);

  for (guint i = 0; i < paths->len; i++)
    {
      const char *path = g_ptr_array_index (paths, i);

      if (mapping->solution.layers->len == 0
          || !g_str_has_prefix (pz_grid_mapping_layer (&mapping->solution, 0)->at, path))
        add_path (site->sample, path, path + strspn (path, "./"), fields);
    }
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

/* A line such as "#Start" above every grid, or one of code, is no title. */
static gboolean
is_marker (const PzFieldValues *field)
{
  const PzNode *first = g_ptr_array_index (field->nodes, 0);
  gboolean is_same =
      first != NULL && (field->nodes->len > 1 || pz_name_has_word (first->text, "start begin"));

  for (guint i = 1; i < field->nodes->len && is_same; i++)
    {
      const PzNode *node = g_ptr_array_index (field->nodes, i);

      is_same = node != NULL && g_strcmp0 (node->text, first->text) == 0;
    }
  return is_same || (first != NULL && !first->is_list && strpbrk (first->text, "{}") != NULL);
}

/* As level_3 is, by which a game looks a level up. */
static gboolean
is_key (const PzFieldValues *field)
{
  const PzNode *first = g_ptr_array_index (field->nodes, 0);

  return first != NULL && !first->is_list
         && g_regex_match_simple ("^[a-z_]+[._]\\d+$", first->text, 0, 0);
}

/* A field without a name, or the note above a grid, is the title if it is text, and else the id. */
static void
bind_name (PzMapping *mapping, PzTree *tree, const GPtrArray *levels, const PzFieldValues *field)
{
  const gboolean is_unnamed = field->path[strspn (field->path, "0123456789/")] == '\0';
  const gboolean is_note =
      pz_syntax_has_blocks (tree->syntax) && g_str_equal (field->name, "title");
  const gboolean is_label = pz_name_has_word (field->name, TITLE_WORDS);
  const char *member = NULL;

  if (is_note && is_marker (field))
    return;
  if (is_text (field) && pz_name_has_word (field->name, "author creator autor auteur"))
    member = "author";
  else if (is_text (field) && !is_key (field)
           && (is_label || (is_unnamed && tells_levels_apart (tree, levels, field->path))))
    member = "title";
  else if ((pz_name_has_word (field->name, ID_WORDS) || is_note || (is_label && is_key (field))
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

guint
pz_fields_infer (PzMapping *mapping, const PzSite *site, const GPtrArray *puzzles)
{
  PzTree *tree = pz_sampled (site->sample, 0)->tree;
  g_autoptr (GPtrArray) levels = pz_levels_select (tree, mapping);
  g_autoptr (GPtrArray) solved = pz_solution_infer (mapping, site, puzzles);
  g_autoptr (GPtrArray) fields = list_fields (site->sample, mapping);
  guint n_true;
  guint n_own;

  for (guint i = 0; i < fields->len; i++)
    if (bind_count (mapping, site->sample, g_ptr_array_index (fields, i)))
      g_ptr_array_remove_index (fields, i--);
  n_own = fields->len;
  add_counterparts (site, mapping, fields);
  n_true = pz_dialect_of (mapping->kind)->infer_members (mapping, solved, fields);
  for (guint i = 0; i < n_own; i++)
    {
      const PzFieldValues *field = g_ptr_array_index (fields, i);

      if (pz_pairs_key (mapping->fields, field->path) == NULL)
        bind_name (mapping, tree, levels, field);
    }
  bind_level_count (mapping, tree, levels);
  for (guint i = 0; i < solved->len && mapping->solution.layers->len > 0; i++)
    {
      const PzPuzzle *puzzle = g_ptr_array_index (solved, i);

      n_true += puzzle != NULL && puzzle->solution != NULL
                && pz_dialect_of (mapping->kind)->is_solved (puzzle);
    }
  return n_true;
}
