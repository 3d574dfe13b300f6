#include "playtest/table.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/play.h"

/* Among fewer levels than this, a rank says nothing. */
#define FEWEST_TO_COMPARE 3

/* A level is marked if its ranks differ by this share, and it is among the first fifth that do. */
#define LEAST_GAP 0.3
#define LEVELS_FOR_A_MARK 5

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

static gboolean
gave_up (const PzPlayed *played)
{
  return played->boards.best == NULL && json_object_get_boolean_member (played->attempt, "gave_up");
}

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
      const gboolean quit = testers == SOLVERS_AND_QUITTERS && gave_up (played);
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

PzResultsRow
pz_results_row_new (const PzResults *results, const PzPack *pack, guint index,
                    const PzReport *report, double challenge)
{
  const PzBoard *board = pz_pack_board (pack, index);
  const PzPageRules *rules = board->puzzle->kind->play->page;
  const GArray *level = g_ptr_array_index (results->levels, index);
  const guint par = rules->par != NULL && report != NULL ? rules->par (board->puzzle, report) : 0;
  PzResultsRow row = { board, index, level };
  guint at_par = 0;

  for (guint i = 0; i < level->len; i++)
    {
      const PzPlayed *played = &g_array_index (level, PzPlayed, i);

      row.measures[PZ_MEASURE_SOLVED] += played->boards.best != NULL;
      row.measures[PZ_MEASURE_GAVE_UP] += gave_up (played);
      at_par += par > 0 && played->boards.best != NULL && rules->count (played->boards.best) == par;
    }
  row.measures[PZ_MEASURE_CHALLENGE] = challenge;
  row.measures[PZ_MEASURE_TESTERS] = level->len;
  row.measures[PZ_MEASURE_TIME] = find_median (level, "seconds", SOLVERS);
  row.measures[PZ_MEASURE_AT_PAR] = par > 0 ? (double) at_par / level->len : NAN;
  row.measures[PZ_MEASURE_PAR] = par > 0 ? (double) par : NAN;
  row.measures[PZ_MEASURE_FIRST] = find_median (level, "first_count", SOLVERS);
  row.measures[PZ_MEASURE_BEST] = find_median (level, "best_count", SOLVERS);
  row.measures[PZ_MEASURE_WRONG_TILES] = find_mean (level, "wrong_tiles");
  row.measures[PZ_MEASURE_HINTS] = find_mean (level, "hints");
  row.measures[PZ_MEASURE_RESTARTS] = find_mean (level, "restarts");
  row.measures[PZ_MEASURE_RATING] = find_mean (level, "rating");
  row.effort = find_median (level, "seconds", SOLVERS_AND_QUITTERS);
  return row;
}

static gboolean
has_par (const PzResultsRow *row)
{
  return !isnan (row->measures[PZ_MEASURE_PAR]);
}

/* Challenges compare only within a kind and goal. */
static gboolean
can_compare (const PzResultsRow *a, const PzResultsRow *b)
{
  return a->board->puzzle->kind == b->board->puzzle->kind && has_par (a) == has_par (b)
         && !isnan (a->effort) && !isnan (a->measures[PZ_MEASURE_CHALLENGE]) && !isnan (b->effort)
         && !isnan (b->measures[PZ_MEASURE_CHALLENGE]);
}

static int
order (double a, double b)
{
  return compare_numbers (&a, &b);
}

/* The rank that people give @row among its like, less the model's, from -1 to 1. People rank by
 * their time and, where the shares at par differ, equally by those. */
static double
measure_gap (const GArray *rows, const PzResultsRow *row)
{
  double gap = 0;
  guint peers = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      const PzResultsRow *other = &g_array_index (rows, PzResultsRow, i);
      const int time = order (row->effort, other->effort);
      const int misses =
          order (other->measures[PZ_MEASURE_AT_PAR], row->measures[PZ_MEASURE_AT_PAR]);

      if (!can_compare (row, other))
        continue;
      peers++;
      gap += misses != 0 ? (time + misses) / 2.0 : time;
      gap -= order (row->measures[PZ_MEASURE_CHALLENGE], other->measures[PZ_MEASURE_CHALLENGE]);
    }
  return peers >= FEWEST_TO_COMPARE ? gap / 2 / (peers - 1) : 0;
}

void
pz_results_rows_compare (GArray *rows)
{
  g_autofree double *gaps = g_new (double, rows->len);

  for (guint i = 0; i < rows->len; i++)
    gaps[i] = measure_gap (rows, &g_array_index (rows, PzResultsRow, i));

  for (guint i = 0; i < rows->len; i++)
    {
      PzResultsRow *row = &g_array_index (rows, PzResultsRow, i);
      guint peers = 0;
      guint wider = 0;

      for (guint j = 0; fabs (gaps[i]) >= LEAST_GAP && j < rows->len; j++)
        if (can_compare (row, &g_array_index (rows, PzResultsRow, j)))
          {
            peers++;
            wider += fabs (gaps[j]) > fabs (gaps[i]);
          }
      if (wider * LEVELS_FOR_A_MARK < peers)
        row->disagreement = gaps[i] > 0 ? PZ_DISAGREEMENT_HARDER : PZ_DISAGREEMENT_EASIER;
    }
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
