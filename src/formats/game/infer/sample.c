#include "formats/game/infer/sample.h"

#include "formats/game/levels.h"

GArray *
pz_sample_new (PzTree *tree, const PzMapping *mapping, guint most, guint *total)
{
  g_autoptr (GPtrArray) levels = pz_levels_select (tree, mapping);
  GArray *sample = g_array_new (FALSE, FALSE, sizeof (PzSampled));

  for (guint i = 0; i < MIN (levels->len, most); i++)
    {
      const guint index =
          levels->len <= most ? i : (guint) ((guint64) (i - i % 2) * levels->len / most) + i % 2;
      const PzSampled sampled = { tree, g_ptr_array_index (levels, index) };

      g_array_append_val (sample, sampled);
    }
  if (total != NULL)
    *total = levels->len;
  return sample;
}

PzCodeStats *
pz_sample_count_codes (const GArray *sample, const PzMapping *mapping, guint most)
{
  GPtrArray *grids = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < MIN (sample->len, most); i++)
    {
      const PzSampled *one = pz_sampled (sample, i);
      const PzLayerFrame frame = pz_code_grid_read_frame (one->tree, one->level, mapping->fields);
      g_auto (PzJsonFault) fault = { 0 };

      g_ptr_array_add (
          grids, pz_code_grid_read (one->tree, one->level, mapping->grid.layers, frame, &fault));
    }
  return pz_code_stats_new (grids, mapping->grid.layers);
}
