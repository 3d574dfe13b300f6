#include "formats/game/infer/find-sites.h"

#include <string.h>

#include "formats/game/infer/counterparts.h"
#include "formats/game/infer/families.h"
#include "formats/game/infer/layers.h"
#include "formats/game/infer/sizes.h"
#include "formats/game/levels.h"
#include "formats/game/path.h"
#include "formats/game/syntax.h"

#define GRID_WORDS "grid board level puzzle cell layout map field problem"
#define NO_GRID_WORDS PZ_SOLUTION_WORDS " move step path history equation"
#define PART_WORDS "wall black block obstacle clue hint numb nums"
#define FIRST_LOOK 4
#define MOST_SITES 300

/* The levels of one family. */
typedef struct
{
  PzTree *tree;
  const PzFamily *family;
  const GPtrArray *paths; /* the family's, and perhaps those of its counterparts */
  PzMapping *blank;       /* with nothing but the levels */
  GArray *sample;
  guint n_levels;
  GPtrArray *sites;
} Finder;

/* Any row of 9 or 16 cells could be folded into a square. */
static gboolean
has_grids (const PzCodeStats *stats, const PzMapping *mapping)
{
  const gboolean is_folded = stats->layer->layout > PZ_LAYER_TEXT
                             && stats->layer->layout < PZ_LAYER_COORDINATES
                             && mapping->fields->len == 0;
  const PzCodeGrid *first = g_ptr_array_index (stats->grids, 0);

  if (stats->layer->layout == PZ_LAYER_TEXT && first != NULL && first->width == 1)
    return FALSE;
  return stats->n_read * 2 >= stats->grids->len && stats->codes->len > 1
         && stats->n_cells >= (is_folded ? 20 : 5) * stats->n_read;
}

/* A file of data is more likely to hold levels than a program is. Among readings that give the
 * same boards, the level that has its fields in it is the better. */
static double
weigh_place (const Finder *finder, const PzLayer *layer)
{
  const PzNode *level = pz_sampled (finder->sample, 0)->level;
  const PzSyntax syntax = finder->tree->syntax;
  g_autofree char *path = pz_path_join (finder->family->levels, layer->at);
  const gboolean is_scope = syntax == PZ_SYNTAX_SOURCE && level->is_list && level->text != NULL
                            && finder->tree->text[level->end] == '}' && g_ascii_isalpha (*layer->at)
                            && finder->n_levels == 1;
  double prior = pz_syntax_is_lines (syntax) ? 3 : syntax == PZ_SYNTAX_SOURCE ? 0 : 2;

  prior += pz_name_has_word (path, GRID_WORDS) && !pz_syntax_is_lines (syntax) ? 0.5 : 0;
  prior += finder->sample->len > 1 && pz_sampled (finder->sample, 1)->level->parent == level->parent
               ? 0.3
               : 0;
  prior += *layer->at == '*' || *layer->at == '.' || *layer->at == '\0' ? 0 : is_scope ? -0.1 : 0.2;
  for (const char *slash = strchr (layer->at, '/'); slash != NULL; slash = strchr (slash + 1, '/'))
    prior -= 0.01;
  return prior;
}

/* Returns the last site that was added, or NULL. */
static const PzSite *
add_sites (const Finder *finder, const PzLayer *layers, guint n_layers, double prior)
{
  g_autoptr (PzMapping) mapping = pz_mapping_copy (finder->blank);
  g_autoptr (GArray) guesses = NULL;
  PzSite *site = NULL;

  for (guint i = 0; i < n_layers; i++)
    pz_mapping_add_layer (mapping, mapping->grid.layers, &layers[i]);
  guesses = pz_sizes_guess (finder->sample, mapping);
  for (guint i = 0; i < guesses->len && finder->sites->len < MOST_SITES; i++)
    {
      const PzSizeGuess *guess = &g_array_index (guesses, PzSizeGuess, i);
      g_autoptr (PzCodeStats) first_look = NULL;

      pz_mapping_set_pair (mapping, mapping->fields, "width", guess->width);
      pz_mapping_set_pair (mapping, mapping->fields, "height", guess->height);
      pz_grid_mapping_layer (&mapping->grid, 0)->transposed = guess->transposed;
      first_look = pz_sample_count_codes (finder->sample, mapping, FIRST_LOOK);
      if (!has_grids (first_look, mapping))
        continue;
      site = g_new (PzSite, 1);
      *site =
          (PzSite){ pz_mapping_copy (mapping), g_array_copy (finder->sample),
                    .paths = g_ptr_array_ref (finder->family->paths), .n_levels = finder->n_levels,
                    .prior = prior + guess->prior + weigh_place (finder, layers) };
      site->stats = pz_sample_count_codes (site->sample, site->mapping, PZ_SAMPLE_SIZE);
      g_ptr_array_add (finder->sites, site);
    }
  return site;
}

/* A list may be empty in every level of the sample, and still count in another. */
static GPtrArray *
select_entries (const Finder *finder, const char *at)
{
  GPtrArray *nodes = pz_sample_select (finder->sample, at);
  g_autofree char *path = pz_path_join (finder->family->levels, at);

  if (nodes->len == 0)
    pz_path_select (finder->tree, finder->tree->root, path, nodes);
  return nodes;
}

static gboolean
is_list_of_cells (const Finder *finder, const char *at, const GPtrArray *nodes)
{
  const PzNode *first = nodes->len > 0 ? g_ptr_array_index (nodes, 0) : NULL;
  const gboolean is_alone = nodes->len <= finder->sample->len && !g_str_has_suffix (at, "*");

  return first != NULL && !pz_name_has_word (at, NO_GRID_WORDS)
         && !(is_alone
              && (!first->is_list || pz_name_tells_size (at)
                  || pz_name_has_word (at, "grid board field")));
}

/* One game calls its clues so, and another its help for the player. */
static gboolean
is_hints (gconstpointer path, gconstpointer unused)
{
  return pz_name_has_word (path, "hint");
}

/* The calls of a program look like facts, but are of many more sorts. */
static gboolean
is_among_other_lines (const Finder *finder, const PzLayer *layers, guint count)
{
  const PzNode *level = pz_sampled (finder->sample, 0)->level;
  g_autoptr (GPtrArray) entries = g_ptr_array_new ();

  for (guint i = 0; i < count; i++)
    pz_path_select (finder->tree, level, layers[i].at, entries);
  return finder->tree->syntax == PZ_SYNTAX_TUPLES && level->n_items > 2 * entries->len + 4;
}

/* All the lists of coordinates together, over a @base layer if there is one. */
static void
add_coordinates (const Finder *finder, const PzLayer *base, gboolean with_hints)
{
  const GPtrArray *paths = finder->paths;

  for (guint variant = 0; variant < PZ_COORDINATE_VARIANTS; variant++)
    {
      PzLayer layers[PZ_MAX_LAYERS];
      guint count = base != NULL;
      gboolean all_named = TRUE;

      if (base != NULL)
        layers[0] = *base;
      for (guint i = 0; i < paths->len && count < PZ_MAX_LAYERS; i++)
        {
          const char *at = g_ptr_array_index (paths, i);
          g_autoptr (GPtrArray) nodes = base != NULL && g_str_equal (base->at, at)
                                            ? g_ptr_array_new ()
                                            : select_entries (finder, at);
          gboolean is_named;

          if (!is_list_of_cells (finder, at, nodes) || (!with_hints && is_hints (at, NULL))
              || !pz_layers_propose_coordinates (finder->tree, nodes, at, variant, &layers[count],
                                                 &is_named))
            continue;
          all_named &= is_named;
          count++;
        }
      if (count == (base != NULL) || (all_named && variant > 1)
          || is_among_other_lines (finder, layers, count))
        return;
      add_sites (finder, layers, count,
                 (base != NULL ? -1 : 0) - (variant >= 4) - 0.05 * (variant & 2));
    }
}

/* Two layers are needed where one only says which cells are walls, or hidden. A solution is no
 * level without one. */
static void
add_family (const Finder *finder)
{
  const GPtrArray *paths = finder->paths;
  g_autoptr (GArray) bases = g_array_new (FALSE, FALSE, sizeof (PzLayer));
  g_autoptr (GArray) masks = g_array_new (FALSE, FALSE, sizeof (PzLayer));

  for (guint i = 0; i < paths->len; i++)
    {
      const char *at = g_ptr_array_index (paths, i);
      g_autoptr (GPtrArray) nodes = pz_sample_select (finder->sample, at);
      g_autoptr (GArray) layers = pz_layers_propose (finder->tree, nodes, at);
      g_autofree char *path = pz_path_join (finder->family->levels, at);
      g_autofree char *name = pz_path_last_name (path);
      const gboolean is_solution = pz_name_has_word (name, PZ_SOLUTION_WORDS);

      for (guint l = 0; l < layers->len && (finder->tree->syntax != PZ_SYNTAX_GRIDS || i == 0); l++)
        {
          const PzLayer *layer = &g_array_index (layers, PzLayer, l);
          const PzSite *site = add_sites (finder, layer, 1, is_solution ? -1000 : -0.01 * l);

          if (site != NULL && site->stats->codes->len > 2 && bases->len < 4)
            g_array_append_vals (bases, layer, 1);
          else if (site != NULL && masks->len < 2 && !pz_name_has_word (at, NO_GRID_WORDS " hint"))
            g_array_append_vals (masks, layer, 1);
        }
    }

  add_coordinates (finder, NULL, FALSE);
  if (g_ptr_array_find_with_equal_func ((GPtrArray *) paths, NULL, is_hints, NULL))
    add_coordinates (finder, NULL, TRUE);
  for (guint b = 0; b < bases->len; b++)
    {
      PzLayer layers[2];

      layers[0] = g_array_index (bases, PzLayer, b);
      add_coordinates (finder, layers, FALSE);
      for (guint m = 0; m < masks->len; m++)
        {
          layers[1] = g_array_index (masks, PzLayer, m);
          if (!g_str_equal (layers[1].at, layers[0].at))
            add_sites (finder, layers, 2, -1);
        }
    }
}

/* The walls may be one variable and the clues another. Either alone would pass for a board. */
static void
add_with_counterparts (Finder *finder)
{
  g_autoptr (GPtrArray) others = pz_counterparts_find (finder->sample, finder->n_levels);
  g_autoptr (GPtrArray) paths =
      g_ptr_array_copy (finder->family->paths, (GCopyFunc) (GCallback) g_strdup, NULL);
  const guint n_own = paths->len;

  for (guint i = 0; i < others->len && g_str_equal (g_ptr_array_index (paths, 0), "*"); i++)
    if (pz_name_has_word (g_ptr_array_index (others, i), PART_WORDS))
      g_ptr_array_add (paths, pz_path_join (g_ptr_array_index (others, i), "*"));
  finder->paths = paths;
  if (paths->len > n_own)
    add_family (finder);
}

void
pz_sites_find (PzTree *tree, GPtrArray *sites)
{
  g_autoptr (GPtrArray) families = pz_families_find (tree);
  const guint first = sites->len;

  for (guint i = 0; i < families->len; i++)
    {
      const PzFamily *family = g_ptr_array_index (families, i);
      g_autoptr (PzMapping) blank = pz_mapping_new (NULL, tree->syntax);
      g_autoptr (GArray) sample = NULL;
      Finder finder = { tree, family, family->paths, blank, .sites = sites };

      if (tree->syntax == PZ_SYNTAX_GRIDS || tree->syntax == PZ_SYNTAX_RECORDS)
        blank->separator = tree->separator;
      g_ptr_array_add (blank->levels, (gpointer) pz_mapping_keep (blank, family->levels));
      finder.sample = sample = pz_sample_new (tree, blank, PZ_SAMPLE_SIZE, &finder.n_levels);
      if (sample->len == 0)
        continue;
      add_family (&finder);
      if (tree->syntax == PZ_SYNTAX_SOURCE)
        add_with_counterparts (&finder);
    }
  pz_sites_merge (tree, sites, first);
}
