#include "playtest/table.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/play.h"

static const struct
{
  const char *name;
  const char *title;
} measures[PZ_N_MEASURES] = {
  { "challenge", NC_ ("testers", "Challenge") },
  { "testers", NC_ ("testers", "Testers") },
  { "solved", NC_ ("testers", "Solved") },
  { "gave_up", NC_ ("testers", "Gave up") },
  { "median_seconds", NC_ ("testers", "Time") },
  { "share_at_par", NC_ ("testers", "At par") },
  { "par", NC_ ("testers", "Par") },
  { "median_first_count", NC_ ("testers", "First") },
  { "median_best_count", NC_ ("testers", "Best") },
  { "mean_wrong_tiles", NC_ ("testers", "Wrong") },
  { "mean_hints", NC_ ("testers", "Hints") },
  { "mean_restarts", NC_ ("testers", "Restarts") },
  { "mean_rating", NC_ ("testers", "Rating") },
};

typedef enum
{
  ALL,
  SOLVERS,
  SOLVERS_AND_QUITTERS, /* each of the latter counts as infinite */
} Testers;

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* A new, sorted array of the member @name, of those among @testers who have it. */
static GArray *
collect (const GArray *level, const char *name, Testers testers)
{
  GArray *values = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint i = 0; i < level->len; i++)
    {
      const PzPlayed *played = &g_array_index (level, PzPlayed, i);
      const gboolean quit = testers == SOLVERS_AND_QUITTERS && pz_played_gave_up (played);
      const double value = quit ? INFINITY : pz_attempt_get_number (played->attempt, name);

      if (json_object_has_member (played->attempt, name)
          && (testers == ALL || played->boards.best != NULL || quit))
        g_array_append_val (values, value);
    }
  g_array_sort (values, compare_numbers);
  return values;
}

static double
find_median (const GArray *level, const char *name, Testers testers)
{
  g_autoptr (GArray) values = collect (level, name, testers);

  if (values->len == 0)
    return NAN;
  return (g_array_index (values, double, (values->len - 1) / 2)
          + g_array_index (values, double, values->len / 2))
         / 2;
}

static double
find_mean (const GArray *level, const char *name)
{
  g_autoptr (GArray) values = collect (level, name, ALL);
  double sum = 0;

  for (guint i = 0; i < values->len; i++)
    sum += g_array_index (values, double, i);
  return values->len > 0 ? sum / values->len : NAN;
}

static PzResultsRow
make_row (const PzPack *pack, guint index, const GArray *level)
{
  PzResultsRow row = { pz_pack_board (pack, index), index, level };

  for (guint i = 0; i < level->len; i++)
    {
      const PzPlayed *played = &g_array_index (level, PzPlayed, i);

      row.measures[PZ_MEASURE_SOLVED] += played->boards.best != NULL;
      row.measures[PZ_MEASURE_GAVE_UP] += pz_played_gave_up (played);
    }
  row.measures[PZ_MEASURE_TESTERS] = level->len;
  row.measures[PZ_MEASURE_TIME] = find_median (level, "seconds", SOLVERS);
  row.measures[PZ_MEASURE_FIRST] = find_median (level, "first_count", SOLVERS);
  row.measures[PZ_MEASURE_BEST] = find_median (level, "best_count", SOLVERS);
  row.measures[PZ_MEASURE_WRONG_TILES] = find_mean (level, "wrong_tiles");
  row.measures[PZ_MEASURE_HINTS] = find_mean (level, "hints");
  row.measures[PZ_MEASURE_RESTARTS] = find_mean (level, "restarts");
  row.measures[PZ_MEASURE_RATING] = find_mean (level, "rating");
  row.effort = find_median (level, "seconds", SOLVERS_AND_QUITTERS);
  pz_results_row_predict (&row, NULL, NAN);
  return row;
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  return (int) ((const PzResultsRow *) a)->index - (int) ((const PzResultsRow *) b)->index;
}

GArray *
pz_results_list_rows (PzPlaytestResults *results, const PzPack *pack)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (PzResultsRow));

  for (gboolean drafts = FALSE; drafts <= TRUE; drafts++)
    for (guint i = 0; i < pz_pack_size (pack); i++)
      {
        const PzBoard *board = pz_pack_board (pack, i);
        const GArray *level =
            board->draft == drafts ? pz_results_find (results, board->puzzle) : NULL;

        if (level != NULL && g_hash_table_add (taken, (gpointer) level))
          {
            const PzResultsRow row = make_row (pack, i, level);

            g_array_append_val (rows, row);
          }
      }
  g_array_sort (rows, compare_places);
  return rows;
}

void
pz_results_row_predict (PzResultsRow *row, const PzReport *report, double challenge)
{
  const PzPuzzle *puzzle = row->board->puzzle;
  const PzPageRules *rules = puzzle->kind->play->page;
  const guint par = rules->par != NULL && report != NULL ? rules->par (puzzle, report) : 0;
  guint at_par = 0;

  for (guint i = 0; par > 0 && i < row->played->len; i++)
    {
      const PzGrid *best = g_array_index (row->played, PzPlayed, i).boards.best;

      at_par += best != NULL && rules->count (best) == par;
    }
  row->measures[PZ_MEASURE_CHALLENGE] = challenge;
  row->measures[PZ_MEASURE_PAR] = par > 0 ? (double) par : NAN;
  row->measures[PZ_MEASURE_AT_PAR] = par > 0 ? (double) at_par / row->played->len : NAN;
}

char *
pz_results_describe (const PzPlaytestResults *results, const GArray *rows)
{
  g_autoptr (GHashTable) testers = g_hash_table_new (g_str_hash, g_str_equal);
  GString *text = g_string_new (NULL);
  guint aside = pz_results_count (results);
  guint count;

  for (guint i = 0; i < rows->len; i++)
    {
      const GArray *level = g_array_index (rows, PzResultsRow, i).played;

      aside -= level->len;
      for (guint j = 0; j < level->len; j++)
        g_hash_table_add (testers, (gpointer) pz_attempt_get_text (
                                       g_array_index (level, PzPlayed, j).attempt, "tester"));
    }

  count = g_hash_table_size (testers);
  g_string_printf (text, ngettext ("Results of %u tester.", "Results of %u testers.", count),
                   count);
  if (aside > 0)
    g_string_append_printf (
        g_string_append_c (text, ' '),
        ngettext ("%u result is set aside, because its board has changed.",
                  "%u results are set aside, because their boards have changed.", aside),
        aside);
  return g_string_free (text, FALSE);
}

const char *
pz_measure_name (PzMeasure measure)
{
  return measures[measure].name;
}

const char *
pz_measure_title (PzMeasure measure)
{
  return g_dpgettext2 (NULL, "testers", measures[measure].title);
}

const char *
pz_disagreement_name (PzDisagreement disagreement)
{
  static const char *const names[] = { "", "harder", "easier" };

  return names[disagreement];
}

const char *
pz_disagreement_title (PzDisagreement disagreement)
{
  if (disagreement == PZ_DISAGREEMENT_NONE)
    return "";
  return disagreement == PZ_DISAGREEMENT_HARDER ? _ ("Harder than predicted")
                                                : _ ("Easier than predicted");
}

char *
pz_measure_format (PzMeasure measure, double value)
{
  if (isnan (value))
    return g_strdup ("");
  if (measure == PZ_MEASURE_TIME)
    return g_strdup_printf ("%ld:%02ld", lround (value) / 60, lround (value) % 60);
  if (measure == PZ_MEASURE_AT_PAR)
    return g_strdup_printf ("%.0f %%", 100 * value);
  return g_strdup_printf ("%.*f", measure == PZ_MEASURE_CHALLENGE || value != round (value), value);
}

char *
pz_results_row_format_time (const PzResultsRow *row)
{
  static const char *const arrows[] = { "", "▲ ", "▼ " };
  g_autofree char *time = pz_measure_format (PZ_MEASURE_TIME, row->measures[PZ_MEASURE_TIME]);

  return g_strconcat (arrows[row->disagreement], *time != '\0' ? time : "–", NULL);
}
