#include "editor/report-cache.h"
#include "core/check.h"

#define SPARE_RECORDS 1000

struct PzReportCache
{
  GHashTable *records;
};

static void
free_record (gpointer data)
{
  PzRecord *record = data;

  g_clear_pointer (&record->report, pz_report_unref);
  g_free (record->failure);
  g_free (record);
}

static GHashTable *
new_table (void)
{
  return g_hash_table_new_full ((GHashFunc) pz_board_check_hash, (GEqualFunc) pz_board_checks_alike,
                                (GDestroyNotify) pz_board_unref, free_record);
}

PzReportCache *
pz_report_cache_new (void)
{
  PzReportCache *cache = g_new (PzReportCache, 1);

  cache->records = new_table ();
  return cache;
}

void
pz_report_cache_free (PzReportCache *cache)
{
  g_hash_table_unref (cache->records);
  g_free (cache);
}

const PzRecord *
pz_report_cache_find (const PzReportCache *cache, const PzBoard *board)
{
  return g_hash_table_lookup (cache->records, board);
}

void
pz_report_cache_note_check (PzReportCache *cache, const PzBoard *board, const PzReport *report,
                            const GError *error)
{
  PzRecord *record;

  if (pz_report_cache_find (cache, board) != NULL)
    return;

  record = g_new0 (PzRecord, 1);
  record->report = report != NULL ? pz_report_ref (report) : NULL;
  record->failure = error != NULL ? g_strdup (error->message) : NULL;
  record->graded = report == NULL;
  g_hash_table_insert (cache->records, pz_board_ref (board), record);
}

void
pz_report_cache_note_grade (PzReportCache *cache, const PzBoard *board, PzRating rating)
{
  PzRecord *record = g_hash_table_lookup (cache->records, board);

  if (record == NULL)
    return;
  record->graded = TRUE;
  record->rating = rating;
}

void
pz_report_cache_prune (PzReportCache *cache, const PzPack *pack)
{
  g_autoptr (GHashTable) old = NULL;

  if (g_hash_table_size (cache->records) <= 2 * pz_pack_size (pack) + SPARE_RECORDS)
    return;

  old = cache->records;
  cache->records = new_table ();
  for (guint i = 0; i < pz_pack_size (pack); i++)
    {
      gpointer board;
      gpointer record;

      if (g_hash_table_steal_extended (old, pz_pack_board (pack, i), &board, &record))
        g_hash_table_insert (cache->records, board, record);
    }
}
