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
};

typedef struct
{
  PzDuplicates *duplicates;
  GHashTable *puzzles; /* from a fingerprint, which it owns, to a number */
  GHashTable *ids;
} Search;

static gpointer
fingerprint_board (guint index, const PzBudget *budget, gpointer data)
{
  const Search *search = data;

  return pz_puzzle_fingerprint (pz_pack_board (search->duplicates->pack, index)->puzzle);
}

static guint
find_original (GHashTable *seen, char *key, guint index)
{
  const guint original = GPOINTER_TO_UINT (g_hash_table_lookup (seen, key));

  g_hash_table_insert (seen, key, GUINT_TO_POINTER (original > 0 ? original : index + 1));
  return original;
}

static void
take_fingerprint (guint index, gpointer fingerprint, gpointer data)
{
  const Search *search = data;
  Originals *originals = &search->duplicates->originals[index];
  char *id = pz_pack_board (search->duplicates->pack, index)->id;

  originals->puzzle = find_original (search->puzzles, fingerprint, index);
  originals->id = id != NULL ? find_original (search->ids, id, index) : 0;
}

PzDuplicates *
pz_duplicates_find (const PzPack *pack, const PzBatch *batch, GError **error)
{
  g_autoptr (PzDuplicates) duplicates = g_new (PzDuplicates, 1);
  g_autoptr (GHashTable) puzzles = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  const PzBatch silent = pz_batch_silent (batch);
  Search search = { duplicates, puzzles, ids };

  *duplicates = (PzDuplicates){ pz_pack_ref (pack), g_new (Originals, pz_pack_size (pack)) };
  if (!pz_batch_map (&silent, pz_pack_size (pack), fingerprint_board, take_fingerprint, &search,
                     error))
    return NULL;
  return g_steal_pointer (&duplicates);
}

void
pz_duplicates_free (PzDuplicates *duplicates)
{
  pz_pack_unref (duplicates->pack);
  g_free (duplicates->originals);
  g_free (duplicates);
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

      pz_report_add (warned, PZ_FINDING_DUPLICATE_BOARD,
                     _ ("This is the same puzzle as board %u, “%s”."), originals.puzzle, name);
    }
  if (originals.id > 0)
    pz_report_add (warned, PZ_FINDING_DUPLICATE_ID, _ ("Board %u already has the id “%s”."),
                   originals.id, pz_pack_board (duplicates->pack, index)->id);
  return warned;
}
