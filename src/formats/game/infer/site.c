#include "formats/game/infer/site.h"

#include "formats/game/levels.h"
#include "formats/game/path.h"

static void
free_site (gpointer data)
{
  PzSite *site = data;

  pz_code_stats_free (site->stats);
  pz_mapping_free (site->mapping);
  g_array_unref (site->sample);
  g_ptr_array_unref (site->paths);
  g_free (site);
}

GPtrArray *
pz_sites_new (void)
{
  return g_ptr_array_new_with_free_func (free_site);
}

static gboolean
have_same_layers (const PzMapping *a, const PzMapping *b)
{
  if (a->grid.layers->len != b->grid.layers->len)
    return FALSE;
  for (guint i = 0; i < a->grid.layers->len; i++)
    {
      const PzLayer *one = pz_grid_mapping_layer (&a->grid, i);
      const PzLayer *other = pz_grid_mapping_layer (&b->grid, i);

      if (one->layout != other->layout || one->origin != other->origin || one->skip != other->skip
          || !g_str_equal (one->at, other->at) || g_strcmp0 (one->separator, other->separator) != 0
          || g_strcmp0 (one->row_separator, other->row_separator) != 0
          || g_strcmp0 (one->row, other->row) != 0 || !g_strv_equal (one->code, other->code))
        return FALSE;
    }
  return TRUE;
}

/* Whether what is usual in one is usual in the other. */
static gboolean
have_like_codes (const PzCodeStats *a, const PzCodeStats *b)
{
  return a->codes->len > 0 && b->codes->len > 0
         && pz_code_stats_count (b, pz_code_stats_at (a, 0)->code) * 8 >= b->n_cells
         && pz_code_stats_count (a, pz_code_stats_at (b, 0)->code) * 8 >= a->n_cells;
}

static gboolean
can_merge (const PzSite *site, const PzSite *other)
{
  const char *levels = g_ptr_array_index (other->mapping->levels, 0);
  const char *width = pz_pairs_value (site->mapping->fields, "width");
  const char *other_width = pz_pairs_value (other->mapping->fields, "width");

  return !g_ptr_array_find_with_equal_func (site->mapping->levels, levels, g_str_equal, NULL)
         && pz_name_has_word (levels, PZ_SOLUTION_WORDS)
                == pz_name_has_word (g_ptr_array_index (site->mapping->levels, 0),
                                     PZ_SOLUTION_WORDS)
         && have_same_layers (site->mapping, other->mapping)
         && (g_strcmp0 (width, other_width) == 0 || site->stats->layer->layout <= PZ_LAYER_TEXT)
         && have_like_codes (site->stats, other->stats);
}

static void
recount_codes (PzSite *site)
{
  pz_code_stats_free (site->stats);
  site->stats = pz_sample_count_codes (site->sample, site->mapping, PZ_SAMPLE_SIZE);
}

/* Where every member of an object is a level, a new one may have any name. */
static void
generalise (PzTree *tree, PzMapping *mapping)
{
  g_autoptr (GPtrArray) levels = pz_levels_select (tree, mapping);
  const PzNode *first = g_ptr_array_index (levels, 0);
  const PzNode *last = g_ptr_array_index (levels, levels->len - 1);
  g_autofree char *above = NULL;
  g_autofree char *path = NULL;

  if (levels->len < 2 || first->name == NULL || first->parent != last->parent
      || first->parent->open == 0
      || (first->parent->text != NULL && strchr ("\"'", tree->text[first->from]) == NULL)
      || first->parent->n_items != levels->len)
    return;
  above = pz_path_between (tree->root, first->parent);
  path = pz_path_join (above, "*");
  g_ptr_array_set_size (mapping->levels, 1);
  mapping->levels->pdata[0] = (gpointer) pz_mapping_keep (mapping, path);
}

void
pz_sites_merge (PzTree *tree, GPtrArray *sites, guint first)
{
  for (guint i = first; i < sites->len; i++)
    {
      PzSite *site = g_ptr_array_index (sites, i);
      PzMapping *mapping = site->mapping;
      gboolean merged = FALSE;

      for (guint j = i + 1; j < sites->len; j++)
        {
          const PzSite *other = g_ptr_array_index (sites, j);

          if (!can_merge (site, other))
            continue;
          if (g_strcmp0 (pz_pairs_value (mapping->fields, "width"),
                         pz_pairs_value (other->mapping->fields, "width"))
              != 0)
            g_array_set_size (mapping->fields, 0);
          g_ptr_array_add (
              mapping->levels,
              (gpointer) pz_mapping_keep (mapping, g_ptr_array_index (other->mapping->levels, 0)));
          g_ptr_array_remove_index (sites, j--);
          merged = TRUE;
        }
      generalise (tree, mapping);
      if (!merged)
        continue;
      g_array_unref (site->sample);
      site->sample = pz_sample_new (tree, mapping, PZ_SAMPLE_SIZE, &site->n_levels);
      recount_codes (site);
    }
}

void
pz_site_add_tree (PzSite *site, PzTree *tree)
{
  g_autoptr (GArray) sample = pz_sample_new (tree, site->mapping, 2, NULL);
  g_autoptr (PzCodeStats) stats = pz_sample_count_codes (sample, site->mapping, 2);

  if (site->sample->len + sample->len > PZ_SAMPLE_SIZE || !have_like_codes (site->stats, stats))
    return;
  g_array_append_vals (site->sample, sample->data, sample->len);
  site->n_levels += sample->len;
  recount_codes (site);
}
