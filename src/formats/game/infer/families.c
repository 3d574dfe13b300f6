#include "formats/game/infer/families.h"

#include <string.h>

#include "formats/game/path.h"
#include "formats/game/syntax.h"

/* A program has many strings and lists, and each family costs some trials. */
#define MOST_FAMILIES 400
#define MOST_PATHS 24

#define SHORTEST_FLAT_LIST 9
#define SHORTEST_STRING 5

/* With more children than this, an object is a table and their names mean nothing. */
#define MOST_FIELDS 16

typedef struct
{
  PzTree *tree;
  GPtrArray *families;
  GHashTable *by_levels;
} Search;

static void
free_family (gpointer data)
{
  PzFamily *family = data;

  g_free (family->levels);
  g_ptr_array_unref (family->paths);
  g_free (family);
}

static gboolean
starts_with_pair (const char *text)
{
  const char *first = text + strspn (text, "([");
  const char *after = first + strspn (first, "0123456789");
  const gsize gap = strspn (after, ",;:_- ");

  return after > first && gap > 0 && g_ascii_isdigit (after[gap]) && strlen (text) < 14;
}

static guint
count_integers (const PzNode *node, guint depth)
{
  guint count = 0;
  guint seen = 0;
  int number;

  for (const PzNode *child = node->first; child != NULL; child = child->next)
    {
      if (++seen > (child->name != NULL ? 12 : 5))
        return 0;
      count += pz_node_integer (child, &number);
      if (depth > 0 && child->n_items <= 2 && (child->name != NULL || seen == 1))
        count += count_integers (child, depth - 1);
    }
  return count;
}

gboolean
pz_node_is_indexed (const PzNode *node)
{
  return !node->is_list && node->name != NULL && node->end - node->start < SHORTEST_STRING
         && g_ascii_string_to_unsigned (node->name, 10, 0, G_MAXUINT16, NULL, NULL);
}

gboolean
pz_node_is_entry (const PzNode *node)
{
  return (node->name != NULL && starts_with_pair (node->name))
         || (node->is_list ? count_integers (node, 1) >= 2 : starts_with_pair (node->text));
}

static gboolean
has_alike_items (const PzNode *list)
{
  return pz_node_first_item (list)->is_list == list->last->is_list;
}

/* Whether a sibling of @node has what @node has at @path, or @node is alone in an array. */
static gboolean
is_one_of_many (PzTree *tree, const PzNode *node, const char *path)
{
  const PzNode *other = node->next != NULL ? node->next : pz_node_first_item (node->parent);
  g_autofree char *step = NULL;
  g_autofree char *other_step = NULL;
  const PzNode *theirs;
  const PzNode *own;

  if (pz_syntax_is_lines (tree->syntax))
    return node->parent == tree->root;
  if (node->is_attribute || other == NULL)
    return FALSE;
  if (other == node)
    return node->name == NULL && node->parent->open > 0 && tree->text[node->parent->end] != ')';

  theirs = pz_path_get (tree, other, path);
  own = pz_path_get (tree, node, path);
  step = pz_path_step (node, TRUE);
  other_step = pz_path_step (other, TRUE);

  /* A list of coordinates may be empty or missing in the next level. */
  if (theirs == NULL && g_ascii_isalpha (*path) && other->is_list && g_str_equal (step, other_step))
    return node->name != NULL || has_alike_items (node->parent);
  if (theirs == NULL || own == NULL || theirs->is_list != own->is_list || theirs->is_piece)
    return FALSE;
  return g_str_equal (step, other_step) ? node->name != NULL || has_alike_items (node->parent)
                                        : g_ascii_isalpha (*path) && node->name != NULL;
}

static gboolean
is_table (const PzNode *list)
{
  guint alike = 0;

  if (list->n_items <= MOST_FIELDS || list->first->name == list->first->next->name)
    return FALSE;
  for (const PzNode *item = list->first; item != NULL && alike <= MOST_FIELDS; item = item->next)
    if (item->name != NULL && item->is_list == list->last->is_list && item->open > 0)
      alike++;
    else
      return FALSE;
  return list->open > 0 && list->text == NULL;
}

static char *
path_to (const PzNode *node, gboolean general)
{
  g_autofree char *above = NULL;
  g_autofree char *step = NULL;

  if (node->parent == NULL)
    return g_strdup ("");
  above = path_to (node->parent, TRUE);
  step =
      is_table (node->parent)
          ? g_strdup ("*")
          : pz_path_step (node, node->name != NULL
                                    || (general && (node->text || has_alike_items (node->parent))));
  return pz_path_join (above, step);
}

static void
add_path (Search *search, const PzNode *level, gboolean general, const char *path)
{
  g_autofree char *levels = path_to (level, general);
  PzFamily *family = g_hash_table_lookup (search->by_levels, levels);

  if (family == NULL && search->families->len < MOST_FAMILIES)
    {
      family = g_new (PzFamily, 1);
      *family = (PzFamily){ g_steal_pointer (&levels), g_ptr_array_new_with_free_func (g_free) };
      g_ptr_array_add (search->families, family);
      g_hash_table_insert (search->by_levels, family->levels, family);
    }
  if (family != NULL && family->paths->len < MOST_PATHS
      && !g_ptr_array_find_with_equal_func (family->paths, path, g_str_equal, NULL))
    g_ptr_array_add (family->paths, g_strdup (path));
}

/* A title of several words shifts the fields of a line, but not the last. */
static char *
climb (const PzTree *tree, const PzNode *node, const char *path)
{
  const gboolean is_last = tree->syntax == PZ_SYNTAX_RECORDS && node->name == NULL
                           && node->next == NULL && node->parent->n_items > 1;
  g_autofree char *step = is_last ? g_strdup ("-1") : pz_path_step (node, FALSE);

  return pz_path_join (step, path);
}

/* The level is the nearest thing that repeats. The arguments of a call and the fields of an object
 * can look like that too, so what holds those is tried as well. */
static void
add_carrier (Search *search, const PzNode *holder, const char *step)
{
  PzTree *tree = search->tree;
  g_autofree char *path = g_strdup (step);
  guint height = 0;

  for (const PzNode *node = holder; node != NULL && height < 5; node = node->parent, height++)
    {
      const gboolean repeats = node->parent != NULL && is_one_of_many (tree, node, path);
      g_autofree char *below = NULL;

      if (repeats)
        add_path (search, node, TRUE, path);
      else if (height < 3 && !pz_syntax_is_lines (tree->syntax) && !node->is_attribute
               && (node->parent != NULL || tree->syntax == PZ_SYNTAX_JSON))
        add_path (search, node, FALSE, path);
      if (node->parent == NULL || node->parent->n_items > (repeats ? 8 : 64)
          || (repeats
              && (height > 0 || (node->name == NULL && tree->text[node->parent->end] != ')'))))
        break;
      below = g_steal_pointer (&path);
      path = climb (tree, node, below);
    }
}

static gboolean
could_be_cells (const PzNode *scalar)
{
  return scalar->quoting != PZ_QUOTING_WORD && scalar->end - scalar->start >= SHORTEST_STRING
         && strpbrk (scalar->text, "01234#") != NULL
         && (scalar->end - scalar->start > 8 || strpbrk (scalar->text, "abcdefghijk") != NULL);
}

static gboolean
could_hold_cells (const PzNode *list, const PzNode *first)
{
  if (first->name != NULL)
    return starts_with_pair (first->name) || pz_node_is_indexed (first);
  return first->is_list || first->quoting != PZ_QUOTING_WORD || list->n_items >= SHORTEST_FLAT_LIST
         || list->name != NULL;
}

static gboolean
is_leaf (const PzNode *node)
{
  return !node->is_list || node->first == NULL || (!node->first->is_list && !node->last->is_list);
}

static void
visit (Search *search, const PzNode *node)
{
  const PzNode *first = pz_node_first_item (node);
  const gboolean names_repeat =
      search->tree->syntax == PZ_SYNTAX_XML || search->tree->syntax == PZ_SYNTAX_TUPLES;
  const char *before = NULL;
  guint run = 0;

  if (search->tree->syntax != PZ_SYNTAX_TUPLES
      && (node->is_list ? first != NULL && could_hold_cells (node, first) : could_be_cells (node)))
    add_carrier (search, node, node->is_list ? "*" : "");
  for (const PzNode *child = node->first; child != NULL; child = child->next)
    {
      run = child->name == before ? run + 1 : 0;
      before = child->name;
      if (names_repeat && child->name != NULL && !child->is_attribute
          && (run == 1 || (run == 0 && pz_node_is_entry (child))))
        add_carrier (search, node, child->name);

      /* The rows and cells of a grid are all alike. */
      if (run < 3 || node->n_items <= 8 || !is_leaf (child))
        visit (search, child);
    }
}

GPtrArray *
pz_families_find (PzTree *tree)
{
  g_autoptr (GHashTable) by_levels = g_hash_table_new (g_str_hash, g_str_equal);
  Search search = { tree, g_ptr_array_new_with_free_func (free_family), by_levels };

  if (tree->syntax == PZ_SYNTAX_GRIDS)
    {
      const PzNode *level = pz_path_get (tree, tree->root, "level");

      if (level != NULL)
        {
          add_path (&search, level, TRUE, "rows/*");
          add_path (&search, level, TRUE, "solution/*");
        }
    }
  else if (tree->fault == NULL)
    visit (&search, tree->root);
  return search.families;
}
