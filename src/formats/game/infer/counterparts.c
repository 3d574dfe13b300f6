#include "formats/game/infer/counterparts.h"

#include "formats/game/legend.h"
#include "formats/game/path.h"

/* Each level searches for its own, past all those before it. */
#define MOST_LEVELS 5000
#define MOST_PATHS 16

static char *
find_path (guint n_levels, const PzNode *level, const PzNode *other)
{
  g_autofree char *step = pz_path_step (other, FALSE);
  g_autofree char *number = pz_node_own_number (level);
  g_autofree char *others = pz_node_own_number (other);
  g_autofree char *pattern = NULL;

  if (level->name == NULL)
    return other->n_items == n_levels && other->n_items == level->parent->n_items
               ? g_strconcat ("../../", step, "/" PZ_LEGEND_NUMBER, NULL)
               : NULL;
  if (n_levels == 1)
    return g_strconcat ("../", step, NULL);
  if (number == NULL || g_strcmp0 (number, others) != 0)
    return NULL;
  pattern = pz_code_pattern (step, number);
  return g_strconcat ("../", pattern, NULL);
}

GPtrArray *
pz_counterparts_find (const GArray *sample, guint n_levels)
{
  const PzSampled *first = pz_sampled (sample, 0);
  const PzNode *own = first->level->name != NULL ? first->level : first->level->parent;
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  if (first->tree->syntax > PZ_SYNTAX_SOURCE || own == NULL || own->parent == NULL
      || n_levels > MOST_LEVELS)
    return paths;
  for (const PzNode *other = own->parent->first; other != NULL && paths->len < MOST_PATHS;
       other = other->next)
    {
      char *path =
          other != own && other->name != NULL ? find_path (n_levels, first->level, other) : NULL;

      if (path != NULL)
        g_ptr_array_add (paths, path);
    }
  return paths;
}
