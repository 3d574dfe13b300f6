#include "formats/game/infer/missed-levels.h"

#include "formats/game/levels.h"
#include "formats/game/path.h"

/* A list of pairs is more likely to hold directions. */
#define SHORTEST_SIDE 3

typedef struct
{
  PzMapping *mapping;
  PzLevels levels;
  guint next; /* the first level that has not been passed */
} Search;

/* Nearly all its codes are the game's, and many but not all of its cells are empty. */
static gboolean
looks_like_level (const Search *search, const PzNode *node)
{
  const PzLayer *layer = pz_grid_mapping_layer (&search->mapping->grid, 0);
  g_auto (PzLayerCells) found = { 0 };
  g_auto (PzJsonFault) ragged = { 0 };
  const gboolean is_whole =
      pz_layer_find (search->levels.tree, node, layer, (PzLayerFrame){ 0 }, &found, &ragged);
  guint known = 0;
  guint empty = 0;

  if (found.height < SHORTEST_SIDE || found.width < SHORTEST_SIDE)
    return FALSE;
  for (guint i = 0; i < found.cells->len; i++)
    {
      const char *code;
      PzMeaning meaning;

      pz_layer_read_parts (search->levels.tree, layer, pz_piece (found.cells, i), &code);
      if (pz_legend_read (search->levels.legend, code, &meaning)
          && (*code != '\0' || !pz_piece (found.cells, i)->is_list))
        {
          known++;
          empty += meaning.cell == PZ_TOKEN_EMPTY;
        }
    }
  return known * 10 >= found.cells->len * 9 && empty * 2 >= known && (empty < known || !is_whole);
}

static void
visit (Search *search, const PzNode *parent)
{
  const GPtrArray *levels = search->levels.nodes;

  for (const PzNode *node = parent->first; node != NULL; node = node->next)
    {
      const PzNode *level =
          search->next < levels->len ? g_ptr_array_index (levels, search->next) : NULL;
      const gboolean holds_level = level != NULL && level->from < node->to;

      if (node == level)
        search->next++;
      else if (!holds_level && pz_name_has_word (node->name, PZ_SOLUTION_WORDS))
        continue;
      else if (holds_level || !looks_like_level (search, node))
        visit (search, node);
      else
        {
          g_autofree char *path = pz_path_between (search->levels.tree->root, node);

          g_ptr_array_add (search->mapping->levels,
                           (gpointer) pz_mapping_keep (search->mapping, path));
        }
    }
}

void
pz_mapping_add_missed_levels (PzMapping *mapping, PzTree *tree)
{
  const PzLayer *layer = pz_grid_mapping_layer (&mapping->grid, 0);
  Search search = { mapping };

  if (tree->syntax > PZ_SYNTAX_SOURCE || mapping->grid.layers->len > 1
      || layer->layout > PZ_LAYER_TEXT || pz_layer_count_parts (layer) > 1
      || *(const char *) g_ptr_array_index (mapping->levels, 0) == '\0')
    return;
  search.levels = pz_levels_open (tree, mapping);
  visit (&search, tree->root);
  pz_levels_clear (&search.levels);
}
