#include "formats/game/infer/census.h"

static int
compare_counts (gconstpointer a, gconstpointer b)
{
  return (int) ((const PzCodeCount *) b)->count - (int) ((const PzCodeCount *) a)->count;
}

static void
count_codes (PzCensus *census, const PzSheet *sheet)
{
  guint place = 0;

  for (PzCell cell = 0; cell < pz_sheet_area (sheet); cell++)
    {
      const PzCodeCount first = { sheet->codes[cell].text };

      if (cell == 0 || first.code != sheet->codes[cell - 1].text)
        place = pz_census_place (census, first.code);
      if (place == G_MAXUINT)
        {
          place = census->codes->len;
          g_array_append_val (census->codes, first);
          g_hash_table_insert (census->index, (gpointer) first.code, GUINT_TO_POINTER (place + 1));
        }
      g_array_index (census->codes, PzCodeCount, place).count++;
    }
  census->n_cells += pz_sheet_area (sheet);
  census->n_read++;
}

PzCensus *
pz_census_new (GPtrArray *sheets, const GArray *layers)
{
  PzCensus *census = g_new (PzCensus, 1);

  *census = (PzCensus){ sheets, g_array_new (FALSE, FALSE, sizeof (PzCodeCount)),
                        g_hash_table_new (g_str_hash, g_str_equal),
                        .layer = &g_array_index (layers, PzLayer, 0) };
  for (guint i = 0; i < layers->len; i++)
    census->n_parts += pz_layer_count_parts (&g_array_index (layers, PzLayer, i));
  for (guint i = 0; i < sheets->len; i++)
    if (g_ptr_array_index (sheets, i) != NULL)
      count_codes (census, g_ptr_array_index (sheets, i));

  g_array_sort (census->codes, compare_counts);
  for (guint i = 0; i < census->codes->len; i++)
    g_hash_table_insert (census->index, (gpointer) pz_census_code (census, i)->code,
                         GUINT_TO_POINTER (i + 1));
  return census;
}

void
pz_census_free (PzCensus *census)
{
  g_ptr_array_unref (census->sheets);
  g_array_unref (census->codes);
  g_hash_table_unref (census->index);
  g_free (census);
}

guint
pz_census_count (const PzCensus *census, const char *code)
{
  const guint place = pz_census_place (census, code);

  return place != G_MAXUINT ? pz_census_code (census, place)->count : 0;
}
