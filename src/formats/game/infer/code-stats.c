#include "formats/game/infer/code-stats.h"

static int
compare_counts (gconstpointer a, gconstpointer b)
{
  return (int) ((const PzCodeCount *) b)->count - (int) ((const PzCodeCount *) a)->count;
}

static void
count_codes (PzCodeStats *stats, const PzCodeGrid *coded)
{
  guint place = 0;

  for (PzCell cell = 0; cell < pz_code_grid_area (coded); cell++)
    {
      const PzCodeCount first = { coded->codes[cell].text };

      if (cell == 0 || first.code != coded->codes[cell - 1].text)
        place = pz_code_stats_place (stats, first.code);
      if (place == G_MAXUINT)
        {
          place = stats->codes->len;
          g_array_append_val (stats->codes, first);
          g_hash_table_insert (stats->index, (gpointer) first.code, GUINT_TO_POINTER (place + 1));
        }
      g_array_index (stats->codes, PzCodeCount, place).count++;
    }
  stats->n_cells += pz_code_grid_area (coded);
  stats->n_read++;
}

PzCodeStats *
pz_code_stats_new (GPtrArray *grids, const GArray *layers)
{
  PzCodeStats *stats = g_new (PzCodeStats, 1);

  *stats = (PzCodeStats){ grids, g_array_new (FALSE, FALSE, sizeof (PzCodeCount)),
                          g_hash_table_new (g_str_hash, g_str_equal),
                          .layer = &g_array_index (layers, PzLayer, 0) };
  for (guint i = 0; i < layers->len; i++)
    stats->n_parts += pz_layer_count_parts (&g_array_index (layers, PzLayer, i));
  for (guint i = 0; i < grids->len; i++)
    if (g_ptr_array_index (grids, i) != NULL)
      count_codes (stats, g_ptr_array_index (grids, i));

  g_array_sort (stats->codes, compare_counts);
  for (guint i = 0; i < stats->codes->len; i++)
    g_hash_table_insert (stats->index, (gpointer) pz_code_stats_at (stats, i)->code,
                         GUINT_TO_POINTER (i + 1));
  return stats;
}

void
pz_code_stats_free (PzCodeStats *stats)
{
  g_ptr_array_unref (stats->grids);
  g_array_unref (stats->codes);
  g_hash_table_unref (stats->index);
  g_free (stats);
}

guint
pz_code_stats_count (const PzCodeStats *stats, const char *code)
{
  const guint place = pz_code_stats_place (stats, code);

  return place != G_MAXUINT ? pz_code_stats_at (stats, place)->count : 0;
}
