#include "batch/duplicates.h"

#include <glib/gi18n.h>

#define LONGEST_NAME 60 /* characters */

/* The numbers, counted from 1, of the first boards that a board repeats; 0 where there is none. */
typedef struct
{
  guint puzzle;
  guint id;
} Originals;

struct PzDuplicates
{
  PzPack *pack;
  Originals *originals;
  GHashTable *puzzles; /* from a fingerprint, which it owns, to a number */
  GHashTable *ids;     /* both are gone once the last board is noted */
};

PzDuplicates *
pz_duplicates_new (const PzPack *pack)
{
  PzDuplicates *duplicates = g_new (PzDuplicates, 1);

  duplicates->pack = pz_pack_ref (pack);
  duplicates->originals = g_new0 (Originals, pz_pack_size (pack));
  duplicates->puzzles = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  duplicates->ids = g_hash_table_new (g_str_hash, g_str_equal);
  return duplicates;
}

static void
drop_tables (PzDuplicates *duplicates)
{
  g_clear_pointer (&duplicates->puzzles, g_hash_table_unref);
  g_clear_pointer (&duplicates->ids, g_hash_table_unref);
}

void
pz_duplicates_free (PzDuplicates *duplicates)
{
  drop_tables (duplicates);
  pz_pack_unref (duplicates->pack);
  g_free (duplicates->originals);
  g_free (duplicates);
}

static guint
find_original (GHashTable *seen, char *key, guint index)
{
  const guint original = GPOINTER_TO_UINT (g_hash_table_lookup (seen, key));

  g_hash_table_insert (seen, key, GUINT_TO_POINTER (original > 0 ? original : index + 1));
  return original;
}

void
pz_duplicates_note (PzDuplicates *duplicates, guint index, char *fingerprint)
{
  Originals *originals = &duplicates->originals[index];
  char *id = pz_pack_board (duplicates->pack, index)->id;

  originals->puzzle = find_original (duplicates->puzzles, fingerprint, index);
  originals->id = id != NULL ? find_original (duplicates->ids, id, index) : 0;
  if (index + 1 == pz_pack_size (duplicates->pack))
    drop_tables (duplicates);
}

static gpointer
fingerprint_board (guint index, const PzBudget *budget, gpointer data)
{
  const PzDuplicates *duplicates = data;

  return pz_puzzle_fingerprint (pz_pack_board (duplicates->pack, index)->puzzle);
}

static void
take_fingerprint (guint index, gpointer fingerprint, gpointer duplicates)
{
  pz_duplicates_note (duplicates, index, fingerprint);
}

PzDuplicates *
pz_duplicates_find (const PzPack *pack, const PzParallelOptions *parallel, GError **error)
{
  static const PzParallelSteps steps = { fingerprint_board, take_fingerprint };
  g_autoptr (PzDuplicates) duplicates = pz_duplicates_new (pack);
  const PzParallelOptions silent = pz_parallel_options_silent (parallel);

  if (!pz_parallel_map (&silent, pz_pack_size (pack), &steps, duplicates, error))
    return NULL;
  return g_steal_pointer (&duplicates);
}

/* A title can be of any length, and every twin would repeat it. */
static char *
short_name (const PzBoard *board)
{
  const char *name = pz_board_name (board);
  const char *end = name;

  for (guint i = 0; i < LONGEST_NAME && *end != '\0'; i++)
    end = g_utf8_next_char (end);
  return g_strdup_printf ("%.*s%s", (int) (end - name), name, *end != '\0' ? "…" : "");
}

PzReport *
pz_duplicates_warn (const PzDuplicates *duplicates, guint index, const PzReport *report)
{
  const Originals originals = duplicates->originals[index];
  PzReport *warned;

  if (originals.puzzle == 0 && originals.id == 0)
    return pz_report_ref (report);

  warned = pz_report_copy (report);
  if (originals.puzzle > 0)
    {
      g_autofree char *name = short_name (pz_pack_board (duplicates->pack, originals.puzzle - 1));

      pz_report_add (warned, &pz_finding_duplicate_board,
                     _ ("This is the same puzzle as board %u, “%s”."), originals.puzzle, name);
    }
  if (originals.id > 0)
    pz_report_add (warned, &pz_finding_duplicate_id, _ ("Board %u already has the id “%s”."),
                   originals.id, pz_pack_board (duplicates->pack, index)->id);
  return warned;
}
