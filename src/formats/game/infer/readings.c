#include "formats/game/infer/readings.h"

#include <math.h>

#include "core/edit.h"
#include "formats/game/infer/fields.h"
#include "formats/game/infer/solution.h"
#include "formats/game/levels.h"
#include "formats/spelling/registry.h"

#define TELLING_BYTES 65536
#define MOST_READINGS 600

#define UNREADABLE_LEVEL (-2.5)
#define NAMED_KIND 3.0
#define TRUE_CLAIM 2.5
#define MOST_WITH_CLAIMS 4

/* A solved grid after its puzzle is no level of its own. */
#define SOLVED_TWIN (-12.0)

typedef struct
{
  const PzSite *site;
  const PzKind *kind;
  double prior;
  GPtrArray *readings;
} Proposal;

static void
free_reading (gpointer data)
{
  PzReadingTrial *reading = data;

  pz_mapping_free (reading->mapping);
  g_ptr_array_unref (reading->puzzles);
  g_free (reading);
}

static void
add_reading (const GArray *legend, double prior, gpointer data)
{
  const Proposal *proposal = data;
  PzReadingTrial *reading = g_new (PzReadingTrial, 1);
  PzMapping *mapping = pz_mapping_copy (proposal->site->mapping);

  mapping->kind = proposal->kind;
  for (guint i = 0; i < legend->len; i++)
    pz_mapping_add_pair (mapping, mapping->grid.legend, g_array_index (legend, PzPair, i).key,
                         g_array_index (legend, PzPair, i).value);
  *reading =
      (PzReadingTrial){ proposal->site, mapping, pz_puzzles_new (), proposal->prior + prior };
  g_ptr_array_add (proposal->readings, reading);
}

static int
compare_scores (gconstpointer a, gconstpointer b)
{
  const double first = pz_reading_score (*(const PzReadingTrial *const *) a);
  const double second = pz_reading_score (*(const PzReadingTrial *const *) b);

  return (first < second) - (first > second);
}

/* Where empty cells are played on, a size cannot be guessed from the last wall. */
static gboolean
tells_all_cells (const PzCodeStats *stats)
{
  for (guint i = 0; i < stats->grids->len; i++)
    {
      const PzCodeGrid *coded = g_ptr_array_index (stats->grids, i);

      if (coded != NULL && coded->is_open_ended)
        return FALSE;
    }
  return g_strcmp0 (stats->layer->separator, PZ_SEPARATOR_COLUMNS) != 0;
}

GPtrArray *
pz_readings_propose (const GPtrArray *sites, const char *text)
{
  GPtrArray *readings = g_ptr_array_new_with_free_func (free_reading);

  for (const PzDialect *const *each = pz_dialects; *each != NULL && sites->len > 0; each++)
    {
      const PzDialect *dialect = *each;
      g_autoptr (GRegex) names =
          g_regex_new (dialect->names, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
      const gboolean is_named = g_regex_match_full (
          names, text, (gssize) strnlen (text, TELLING_BYTES), 0, 0, NULL, NULL);

      for (guint i = 0; i < sites->len; i++)
        {
          const PzSite *site = g_ptr_array_index (sites, i);
          Proposal proposal = { site, dialect->kind, site->prior + is_named * NAMED_KIND,
                                readings };

          if (site->stats->n_read > 0
              && (!pz_spelling_of (dialect->kind)->empty_is_cell || tells_all_cells (site->stats)))
            dialect->propose (site->stats, add_reading, &proposal);
        }
    }
  g_ptr_array_sort (readings, compare_scores);
  g_ptr_array_set_size (readings, (int) MIN (readings->len, MOST_READINGS));
  return readings;
}

const PzPuzzle *
pz_reading_decode_next (PzReadingTrial *reading)
{
  const guint index = reading->puzzles->len;
  const PzKind *kind = reading->mapping->kind;
  const PzCodeGrid *coded = g_ptr_array_index (reading->site->stats->grids, index);
  g_autoptr (PzLegend) legend = pz_legend_new (kind, reading->mapping->grid.legend);
  g_auto (PzJsonFault) fault = { 0 };
  PzPuzzle *puzzle = NULL;

  if (coded != NULL && MAX (coded->width, coded->height) <= kind->max_side)
    puzzle = pz_code_grid_decode (coded, kind, legend,
                                  pz_sampled (reading->site->sample, index)->tree->text, &fault);
  g_ptr_array_add (reading->puzzles, puzzle);
  return puzzle;
}

static void
judge_up_to (PzReadingTrial *reading, guint count)
{
  while (reading->puzzles->len < MIN (count, reading->site->stats->grids->len))
    {
      const guint index = reading->puzzles->len;
      const PzPuzzle *before = index > 0 ? g_ptr_array_index (reading->puzzles, index - 1) : NULL;
      const PzPuzzle *puzzle = pz_reading_decode_next (reading);

      if (puzzle == NULL)
        reading->evidence += UNREADABLE_LEVEL;
      else if (before != NULL && before->solution == NULL && puzzle->solution != NULL
               && pz_grid_equal (before->grid, puzzle->grid))
        reading->evidence += SOLVED_TWIN;
      else
        reading->evidence += pz_dialect_of (puzzle->kind)->judge (puzzle);
    }
}

/* Successive halving. A site's best reading that holds stays, for it may be of other levels. */
void
pz_readings_judge (GPtrArray *readings)
{
  static const struct
  {
    guint levels;
    guint survivors;
  } rounds[] = { { 3, 12 }, { 8, 4 }, { PZ_SAMPLE_SIZE, 4 } };

  for (gsize r = 0; r < G_N_ELEMENTS (rounds); r++)
    {
      g_autoptr (GHashTable) sites = g_hash_table_new (NULL, NULL);
      guint kept = 0;

      for (guint i = 0; i < readings->len; i++)
        judge_up_to (g_ptr_array_index (readings, i), rounds[r].levels);
      g_ptr_array_sort (readings, compare_scores);
      while (kept < readings->len)
        {
          const PzReadingTrial *reading = g_ptr_array_index (readings, kept);
          const gboolean leads_site = g_hash_table_add (sites, (gpointer) reading->site);

          if (kept < rounds[r].survivors
              || (leads_site && pz_reading_score (reading) >= PZ_READING_THRESHOLD
                  && reading->evidence > 0))
            kept++;
          else
            g_ptr_array_remove_index (readings, kept);
        }
    }
}

void
pz_readings_weigh_claims (GPtrArray *readings)
{
  for (guint i = 0; i < MIN (readings->len, MOST_WITH_CLAIMS); i++)
    {
      PzReadingTrial *reading = g_ptr_array_index (readings, i);
      g_autoptr (PzMapping) mapping = pz_mapping_copy (reading->mapping);

      reading->evidence += TRUE_CLAIM * pz_fields_infer (mapping, reading->site, reading->puzzles);
    }
  g_ptr_array_sort (readings, compare_scores);
}

static guint
hash_board (const PzPuzzle *puzzle)
{
  g_autoptr (PzPuzzle) bare = pz_puzzle_new (puzzle->kind, puzzle->grid);
  g_autoptr (PzPuzzle) trimmed =
      pz_spelling_of (puzzle->kind)->empty_is_cell ? pz_puzzle_ref (bare) : pz_edit_trim (bare);
  g_autoptr (PzGrid) turned = pz_grid_turn (trimmed->grid, pz_puzzle_canonical_turn (trimmed));

  return pz_grid_hash (turned);
}

gboolean
pz_reading_has_other_boards (const PzReadingTrial *reading, const PzReadingTrial *best)
{
  g_autoptr (GHashTable) known = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < best->puzzles->len; i++)
    if (g_ptr_array_index (best->puzzles, i) != NULL)
      g_hash_table_add (known,
                        GUINT_TO_POINTER (hash_board (g_ptr_array_index (best->puzzles, i))));
  for (guint i = 0; i < reading->puzzles->len; i++)
    if (g_ptr_array_index (reading->puzzles, i) != NULL
        && !g_hash_table_contains (
            known, GUINT_TO_POINTER (hash_board (g_ptr_array_index (reading->puzzles, i)))))
      return TRUE;
  return FALSE;
}
