#include "batch/duplicates.h"

#include <glib/gi18n.h>

#include "batch/near-index.h"
#include "core/edit.h"

#define LONGEST_NAME 60 /* characters */

/* In another file, or within other margins. */
static const PzFindingCode distant_duplicate = { "duplicate-board", N_ ("Repeated puzzle"),
                                                 PZ_SEVERITY_WARNING, 201, PZ_FINDING_OPT_IN };
static const PzFindingCode near_duplicate = { "near-duplicate", N_ ("Nearly the same puzzle"),
                                              PZ_SEVERITY_WARNING, 202, PZ_FINDING_OPT_IN };

typedef struct
{
  PzPack *pack;
  const char *name;
  guint first; /* how many boards were noted before it */
} Source;

/* A board's number counts from 1 through all the packs; 0 is none. */
typedef struct
{
  guint source;
  guint same_id;
  const PzFindingCode *likeness; /* to @original; NULL if there is none */
  guint original;
  guint distance;
} Noted;

struct PzDuplicates
{
  GArray *sources;
  GArray *noted;
  GHashTable *puzzles; /* from a fingerprint to a number; these two within the latest pack */
  GHashTable *ids;
  GHashTable *trimmed; /* these two within all packs; NULL unless their warnings are wanted */
  PzNearIndex *near;
};

PzDuplicates *
pz_duplicates_new (const PzParallelOptions *parallel)
{
  PzDuplicates *duplicates = g_atomic_rc_box_new0 (PzDuplicates);

  duplicates->sources = g_array_new (FALSE, FALSE, sizeof (Source));
  duplicates->noted = g_array_new (FALSE, FALSE, sizeof (Noted));
  duplicates->puzzles = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  duplicates->ids = g_hash_table_new (g_str_hash, g_str_equal);
  if (!parallel->skips_opt_in)
    {
      duplicates->trimmed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      duplicates->near = pz_near_index_new ();
    }
  return duplicates;
}

static void
drop_tables (PzDuplicates *duplicates)
{
  g_clear_pointer (&duplicates->puzzles, g_hash_table_unref);
  g_clear_pointer (&duplicates->ids, g_hash_table_unref);
  g_clear_pointer (&duplicates->trimmed, g_hash_table_unref);
  g_clear_pointer (&duplicates->near, pz_near_index_free);
}

static void
clear_duplicates (gpointer data)
{
  PzDuplicates *duplicates = data;

  drop_tables (duplicates);
  for (guint i = 0; i < duplicates->sources->len; i++)
    pz_pack_unref (g_array_index (duplicates->sources, Source, i).pack);
  g_array_unref (duplicates->sources);
  g_array_unref (duplicates->noted);
}

PzDuplicates *
pz_duplicates_ref (const PzDuplicates *duplicates)
{
  return g_atomic_rc_box_acquire ((PzDuplicates *) duplicates);
}

void
pz_duplicates_unref (PzDuplicates *duplicates)
{
  g_atomic_rc_box_release_full (duplicates, clear_duplicates);
}

void
pz_duplicates_begin_pack (PzDuplicates *duplicates, const PzPack *pack, const char *name)
{
  const Source source = { pz_pack_ref (pack), name, duplicates->noted->len };

  g_array_append_val (duplicates->sources, source);
  g_hash_table_remove_all (duplicates->puzzles);
  g_hash_table_remove_all (duplicates->ids);
}

static guint
find_original (GHashTable *seen, char *key, guint number)
{
  const guint original = GPOINTER_TO_UINT (g_hash_table_lookup (seen, key));

  g_hash_table_insert (seen, key, GUINT_TO_POINTER (original > 0 ? original : number));
  return original;
}

/* Not an edit, which might change the tray. */
static PzPuzzle *
without_margin (const PzPuzzle *puzzle)
{
  const PzRegion inside = pz_region_inside_margin (puzzle->grid, puzzle->kind->margin);
  g_autoptr (PzGrid) grid = NULL;
  PzPuzzle *trimmed;

  if (inside.width * inside.height == pz_grid_area (puzzle->grid))
    return pz_puzzle_ref (puzzle);

  grid = pz_grid_new (inside.width, inside.height);
  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    grid->cells[cell] =
        puzzle->grid->cells[pz_grid_cell (puzzle->grid, inside.row + pz_grid_row (grid, cell),
                                          inside.column + pz_grid_column (grid, cell))];
  trimmed = pz_puzzle_copy (puzzle);
  pz_grid_replace (&trimmed->grid, grid);
  pz_puzzle_set_solution (trimmed, NULL);
  return trimmed;
}

static void
find_likeness (PzDuplicates *duplicates, const PzPuzzle *puzzle, const char *fingerprint,
               Noted *noted)
{
  const guint number = duplicates->noted->len + 1;
  g_autoptr (PzPuzzle) trimmed = without_margin (puzzle);
  PzNearMatch match;

  noted->likeness = &distant_duplicate;
  noted->original = find_original (
      duplicates->trimmed,
      trimmed == puzzle ? g_strdup (fingerprint) : pz_puzzle_fingerprint (trimmed), number);
  if (noted->original > 0)
    return;

  match = pz_near_index_add (duplicates->near, trimmed, number);
  noted->likeness = match.number > 0 ? &near_duplicate : NULL;
  noted->original = match.number;
  noted->distance = match.distance;
}

void
pz_duplicates_note (PzDuplicates *duplicates, char *fingerprint)
{
  const guint number = duplicates->noted->len + 1;
  Noted noted = { duplicates->sources->len - 1 };
  const Source *source = &g_array_index (duplicates->sources, Source, noted.source);
  const PzBoard *board = pz_pack_board (source->pack, number - 1 - source->first);

  noted.same_id = board->id != NULL ? find_original (duplicates->ids, board->id, number) : 0;
  noted.original = find_original (duplicates->puzzles, fingerprint, number);
  if (noted.original > 0)
    noted.likeness = &pz_finding_duplicate_board;
  else if (duplicates->near != NULL)
    find_likeness (duplicates, board->puzzle, fingerprint, &noted);
  g_array_append_val (duplicates->noted, noted);
}

static gpointer
fingerprint_board (guint index, const PzBudget *budget, gpointer data)
{
  const PzDuplicates *duplicates = data;

  return pz_puzzle_fingerprint (
      pz_pack_board (g_array_index (duplicates->sources, Source, 0).pack, index)->puzzle);
}

static void
take_fingerprint (guint index, gpointer fingerprint, gpointer duplicates)
{
  pz_duplicates_note (duplicates, fingerprint);
}

PzDuplicates *
pz_duplicates_find (const PzPack *pack, const PzParallelOptions *parallel, GError **error)
{
  static const PzParallelSteps steps = { fingerprint_board, take_fingerprint };
  g_autoptr (PzDuplicates) duplicates = pz_duplicates_new (parallel);
  const PzParallelOptions silent = pz_parallel_options_silent (parallel);

  pz_duplicates_begin_pack (duplicates, pack, NULL);
  if (!pz_parallel_map (&silent, pz_pack_size (pack), &steps, duplicates, error))
    return NULL;
  drop_tables (duplicates);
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

static char *
name_original (const PzDuplicates *duplicates, const Noted *noted)
{
  const guint at = g_array_index (duplicates->noted, Noted, noted->original - 1).source;
  const Source *source = &g_array_index (duplicates->sources, Source, at);
  const guint number = noted->original - source->first;
  g_autofree char *name = short_name (pz_pack_board (source->pack, number - 1));

  if (at == noted->source)
    /* Translators: this ends sentences such as "This is the same puzzle as %s." */
    return g_strdup_printf (_ ("board %u, “%s”"), number, name);
  /* Translators: the same for a board of another file, which is the first %s. */
  return g_strdup_printf (_ ("board %u of %s, “%s”"), number, source->name, name);
}

static void
warn_of_likeness (const PzDuplicates *duplicates, const Noted *noted, PzReport *report)
{
  g_autofree char *original = name_original (duplicates, noted);

  if (noted->likeness != &near_duplicate)
    pz_report_add (report, noted->likeness, _ ("This is the same puzzle as %s."), original);
  else if (noted->distance == 0)
    pz_report_add (report, noted->likeness, _ ("This has the same grid as %s."), original);
  else
    pz_report_add (report, noted->likeness,
                   ngettext ("Only %u cell differs from %s.", "Only %u cells differ from %s.",
                             noted->distance),
                   noted->distance, original);
}

PzReport *
pz_duplicates_warn (const PzDuplicates *duplicates, guint index, const PzReport *report)
{
  const Noted *noted = &g_array_index (duplicates->noted, Noted, index);
  const Source *source = &g_array_index (duplicates->sources, Source, noted->source);
  PzReport *warned;

  if (noted->likeness == NULL && noted->same_id == 0)
    return pz_report_ref (report);

  warned = pz_report_copy (report);
  if (noted->likeness != NULL)
    warn_of_likeness (duplicates, noted, warned);
  if (noted->same_id > 0)
    pz_report_add (warned, &pz_finding_duplicate_id, _ ("Board %u already has the id “%s”."),
                   noted->same_id - source->first,
                   pz_pack_board (source->pack, index - source->first)->id);
  return warned;
}
