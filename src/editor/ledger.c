#include "editor/ledger.h"

#define SPARE_RECORDS 1000

struct PzLedger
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

PzLedger *
pz_ledger_new (void)
{
  PzLedger *ledger = g_new (PzLedger, 1);

  ledger->records = new_table ();
  return ledger;
}

void
pz_ledger_free (PzLedger *ledger)
{
  g_hash_table_unref (ledger->records);
  g_free (ledger);
}

const PzRecord *
pz_ledger_find (const PzLedger *ledger, const PzBoard *board)
{
  return g_hash_table_lookup (ledger->records, board);
}

void
pz_ledger_note_check (PzLedger *ledger, const PzBoard *board, const PzReport *report,
                      const GError *error)
{
  PzRecord *record;

  if (pz_ledger_find (ledger, board) != NULL)
    return;

  record = g_new0 (PzRecord, 1);
  record->report = report != NULL ? pz_report_ref (report) : NULL;
  record->failure = error != NULL ? g_strdup (error->message) : NULL;
  record->graded = report == NULL;
  g_hash_table_insert (ledger->records, pz_board_ref (board), record);
}

void
pz_ledger_note_grade (PzLedger *ledger, const PzBoard *board, PzGrade grade, double score)
{
  PzRecord *record = g_hash_table_lookup (ledger->records, board);

  if (record == NULL)
    return;
  record->graded = TRUE;
  record->grade = grade;
  record->score = score;
}

void
pz_ledger_prune (PzLedger *ledger, const PzPack *pack)
{
  g_autoptr (GHashTable) old = NULL;

  if (g_hash_table_size (ledger->records) <= 2 * pz_pack_size (pack) + SPARE_RECORDS)
    return;

  old = ledger->records;
  ledger->records = new_table ();
  for (guint i = 0; i < pz_pack_size (pack); i++)
    {
      gpointer board;
      gpointer record;

      if (g_hash_table_steal_extended (old, pz_pack_board (pack, i), &board, &record))
        g_hash_table_insert (ledger->records, board, record);
    }
}
