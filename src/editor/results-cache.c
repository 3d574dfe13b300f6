#include "editor/results-cache.h"

#include <math.h>

#include "playtest/disagreement.h"

PzPlaytestResults *
pz_results_cache_get (PzResultsCache *cache, const PzPack *pack)
{
  if (cache->members != pack->members)
    {
      pz_results_cache_clear (cache);
      cache->members = pack->members != NULL ? g_ptr_array_ref (pack->members) : NULL;
      cache->results = pz_results_new (pack);
    }
  return cache->results;
}

GArray *
pz_results_cache_make_rows (PzResultsCache *cache, const PzPack *pack, PzLiveCheck *live_check)
{
  PzPlaytestResults *results = pz_results_cache_get (cache, pack);
  GArray *rows = results != NULL ? pz_results_list_rows (results, pack)
                                 : g_array_new (FALSE, FALSE, sizeof (PzResultsRow));

  for (guint i = 0; i < rows->len; i++)
    {
      PzResultsRow *row = &g_array_index (rows, PzResultsRow, i);
      const PzRecord *record = pz_live_check_find (live_check, row->board);

      if (record != NULL)
        pz_results_row_predict (row, record->report,
                                record->rating.grade != PZ_GRADE_NONE ? record->rating.challenge
                                                                      : NAN);
    }
  pz_results_rows_compare (rows);
  return rows;
}

void
pz_results_cache_clear (PzResultsCache *cache)
{
  g_clear_pointer (&cache->members, g_ptr_array_unref);
  g_clear_pointer (&cache->results, pz_results_free);
}
