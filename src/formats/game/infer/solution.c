#include "formats/game/infer/solution.h"

#include <string.h>

#include "core/codec.h"
#include "formats/game/dialect.h"
#include "formats/game/infer/counterparts.h"
#include "formats/game/infer/layers.h"
#include "formats/game/levels.h"
#include "formats/game/path.h"

#define MOST_MARKS 10

typedef struct
{
  PzMapping *mapping;
  const PzSite *site;
  const GPtrArray *puzzles;
  GPtrArray *solved; /* under the best solution so far */
  guint n_solved;
} Search;

static void
free_puzzle (gpointer puzzle)
{
  if (puzzle != NULL)
    pz_puzzle_unref (puzzle);
}

GPtrArray *
pz_puzzles_new (void)
{
  return g_ptr_array_new_with_free_func (free_puzzle);
}

static PzCodeStats *
count_codes_at (const Search *search, const GArray *layers)
{
  GPtrArray *grids = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < search->puzzles->len; i++)
    {
      const PzPuzzle *puzzle = g_ptr_array_index (search->puzzles, i);
      const PzSampled *one = pz_sampled (search->site->sample, i);
      g_auto (PzJsonFault) fault = { 0 };
      PzCodeGrid *coded = NULL;

      if (puzzle != NULL)
        coded = pz_code_grid_read (one->tree, one->level, layers,
                                   (PzLayerFrame){ puzzle->grid->width, puzzle->grid->height,
                                                   puzzle->grid,
                                                   pz_dialect_of (puzzle->kind)->open_cell },
                                   &fault);
      g_ptr_array_add (grids, coded);
    }
  return pz_code_stats_new (grids, layers);
}

/* Writing needs the codes of the cells that take no answer too. Those that the sample lacks are
 * spelled as in the grid, or all alike. A broken level's solution may be of another grid. */
static void
learn_other_codes (PzMapping *mapping, const PzCodeStats *stats, const GPtrArray *solved)
{
  GArray *legend = mapping->solution.legend;
  const char *filler = NULL;

  for (guint i = 0; i < solved->len; i++)
    {
      const PzPuzzle *puzzle = g_ptr_array_index (solved, i);
      const PzCodeGrid *coded = g_ptr_array_index (stats->grids, i);

      if (coded == NULL || puzzle->solution == NULL
          || !pz_dialect_of (mapping->kind)->is_solved (puzzle))
        continue;
      for (PzCell cell = 0; cell < pz_code_grid_area (coded); cell++)
        {
          const PzToken token = puzzle->grid->cells[cell];
          const char *code = coded->codes[cell].text;
          g_autofree char *key = pz_legend_key (mapping->kind, (PzMeaning){ token });

          if (token != puzzle->solution->cells[cell]
              || (g_ascii_isdigit (*key) && g_str_equal (key, code) && !g_str_equal (key, "0")
                  && !g_str_equal (key, "1")))
            continue;
          if (g_ascii_isdigit (*key) && !g_str_equal (key, code)
              && g_strcmp0 (code, pz_pairs_value (mapping->grid.legend, key)) != 0)
            filler = code;
          if (!g_ascii_isdigit (*key) && pz_pairs_value (legend, key) == NULL)
            pz_mapping_add_pair (mapping, legend, key, code);
        }
    }

  for (guint i = 0; i < mapping->grid.legend->len; i++)
    {
      const PzPair *pair = &g_array_index (mapping->grid.legend, PzPair, i);

      if (strchr (pair->key, ' ') == NULL && pz_pairs_value (legend, pair->key) == NULL)
        pz_mapping_add_pair (mapping, legend, pair->key, filler != NULL ? filler : pair->value);
    }
}

static void
try_legend (Search *search, const PzLayer *layer, const PzCodeStats *stats, const GArray *pairs)
{
  PzMapping *mapping = search->mapping;
  g_autoptr (PzLegend) legend = pz_legend_new (mapping->kind, pairs);
  g_autoptr (GPtrArray) solved = pz_puzzles_new ();
  guint n_solved = 0;

  for (guint i = 0; i < search->puzzles->len; i++)
    {
      const PzPuzzle *given = g_ptr_array_index (search->puzzles, i);
      const PzCodeGrid *coded = g_ptr_array_index (stats->grids, i);
      PzPuzzle *puzzle = given != NULL ? pz_puzzle_copy (given) : NULL;

      g_ptr_array_add (solved, puzzle);
      if (puzzle == NULL || coded == NULL)
        continue;
      pz_code_grid_decode_solution (coded, legend, puzzle);
      n_solved += puzzle->solution != NULL && pz_dialect_of (mapping->kind)->is_solved (puzzle);
    }
  if (n_solved <= search->n_solved || n_solved * 2 < stats->n_read)
    return;

  g_array_set_size (mapping->solution.layers, 0);
  g_array_set_size (mapping->solution.legend, 0);
  pz_mapping_add_layer (mapping, mapping->solution.layers, layer);
  for (guint i = 0; i < pairs->len; i++)
    pz_mapping_add_pair (mapping, mapping->solution.legend, g_array_index (pairs, PzPair, i).key,
                         g_array_index (pairs, PzPair, i).value);
  learn_other_codes (mapping, stats, solved);
  g_ptr_array_unref (search->solved);
  search->solved = g_steal_pointer (&solved);
  search->n_solved = n_solved;
}

/* Where answers are faces, they are spelled as in the grid. */
static void
try_faces (Search *search, const PzLayer *layer, const PzCodeStats *stats, GArray *pairs)
{
  const PzMapping *mapping = search->mapping;
  g_autoptr (GPtrArray) keys = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *open =
      pz_legend_key (mapping->kind, (PzMeaning){ pz_dialect_of (mapping->kind)->open_cell });
  g_autofree char *number_key = g_strconcat (open, " " PZ_LEGEND_NUMBER, NULL);
  const PzPair number = { number_key, PZ_LEGEND_NUMBER };

  g_array_append_val (pairs, number);
  for (guint i = 0; i < mapping->grid.legend->len; i++)
    {
      PzPair pair = g_array_index (mapping->grid.legend, PzPair, i);

      if (strpbrk (pair.key, " .={") != NULL || g_str_equal (pair.key, open))
        continue;
      g_ptr_array_add (keys, g_strconcat (open, " ", pair.key, NULL));
      pair.key = g_ptr_array_index (keys, keys->len - 1);
      g_array_append_val (pairs, pair);
    }
  try_legend (search, layer, stats, pairs);
}

static void
try_layer (Search *search, const PzLayer *layer)
{
  const PzKind *kind = search->mapping->kind;
  const PzMeaning marked = { pz_dialect_of (kind)->open_cell, kind->codec->answer_token };
  g_autoptr (GArray) layers =
      g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (PzLayer)), layer, 1);
  g_autoptr (GArray) pairs = g_array_new (FALSE, FALSE, sizeof (PzPair));
  g_autoptr (PzCodeStats) stats = count_codes_at (search, layers);
  g_autofree char *key = pz_legend_key (kind, marked);

  if (stats->n_read > 0 && marked.answer == PZ_TOKEN_EMPTY)
    try_faces (search, layer, stats, pairs);
  for (guint i = 0; marked.answer != PZ_TOKEN_EMPTY && i < MIN (stats->codes->len, MOST_MARKS); i++)
    {
      const PzPair mark = { key, pz_code_stats_at (stats, i)->code };

      try_legend (search, layer, stats, g_array_append_val (g_array_set_size (pairs, 0), mark));
    }
}

static void
try_path (Search *search, const char *at)
{
  PzTree *tree = pz_sampled (search->site->sample, 0)->tree;
  g_autoptr (GPtrArray) nodes = pz_sample_select (search->site->sample, at);
  g_autoptr (GArray) layers = pz_layers_propose (tree, nodes, at);
  gboolean is_named = FALSE;
  PzLayer layer;

  for (guint i = 0; i < layers->len; i++)
    {
      layer = g_array_index (layers, PzLayer, i);
      layer.transposed = search->site->stats->layer->transposed;
      try_layer (search, &layer);
    }
  for (guint variant = 0; variant < (is_named ? 2 : PZ_COORDINATE_VARIANTS); variant++)
    if (pz_layers_propose_coordinates (tree, nodes, at, variant, &layer, &is_named))
      try_layer (search, &layer);

  /* A tray may happen to be in the order of the blanks. */
  if (pz_name_has_word (at, PZ_SOLUTION_WORDS))
    try_layer (search, &(PzLayer){ PZ_LAYER_ANSWERS, at });
}

static gboolean
is_in_grid (const PzMapping *mapping, const char *at)
{
  for (guint i = 0; i < mapping->grid.layers->len; i++)
    if (g_str_equal (pz_grid_mapping_layer (&mapping->grid, i)->at, at))
      return TRUE;
  return FALSE;
}

GPtrArray *
pz_solution_infer (PzMapping *mapping, const PzSite *site, const GPtrArray *puzzles)
{
  Search search = { mapping, site, puzzles, g_ptr_array_ref ((GPtrArray *) puzzles) };
  g_autoptr (GPtrArray) counterparts = pz_counterparts_find (site->sample, site->n_levels);

  for (guint i = 0; i < site->paths->len; i++)
    if (!is_in_grid (mapping, g_ptr_array_index (site->paths, i)))
      try_path (&search, g_ptr_array_index (site->paths, i));
  for (guint i = 0; i < counterparts->len && mapping->solution.layers->len == 0; i++)
    {
      g_autofree char *items = pz_path_join (g_ptr_array_index (counterparts, i), "*");

      try_path (&search, g_ptr_array_index (counterparts, i));
      try_path (&search, items);
    }
  return search.solved;
}
