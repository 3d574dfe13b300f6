#include "playtest/disagreement.h"

#include <math.h>

/* Among fewer levels than this, a rank says nothing. */
#define FEWEST_TO_COMPARE 3

/* A level is marked if its two ranks differ by this share of the list; one in five at most. */
#define LEAST_GAP 0.3
#define LEVELS_FOR_A_MARK 5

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
  return (a > b) - (a < b);
}

/* From -1 to 1: how much higher people put @a against @b than the model does. Summed over all the
 * others, it is the difference of the two ranks. People rank by their time and, where the shares at
 * par differ, equally by those. */
static double
compare_pair (const PzResultsRow *a, const PzResultsRow *b)
{
  const int time = order (a->effort, b->effort);
  const int misses = order (b->measures[PZ_MEASURE_AT_PAR], a->measures[PZ_MEASURE_AT_PAR]);
  const int model = order (a->measures[PZ_MEASURE_CHALLENGE], b->measures[PZ_MEASURE_CHALLENGE]);

  return ((misses != 0 ? (time + misses) / 2.0 : time) - model) / 2;
}

/* A marked level leaves the list, since it pushes the others out of their ranks too. */
static void
mark_series (PzResultsRow *const *series, guint count)
{
  g_autofree double *gaps = g_new0 (double, count);

  for (guint i = 0; i < count; i++)
    for (guint j = 0; j < count; j++)
      gaps[i] += compare_pair (series[i], series[j]);

  for (guint marks = 0; marks * LEVELS_FOR_A_MARK < count; marks++)
    {
      guint widest = 0;

      for (guint i = 1; i < count; i++)
        widest = fabs (gaps[i]) > fabs (gaps[widest]) ? i : widest;
      if (fabs (gaps[widest]) < LEAST_GAP * (count - 1))
        return;

      series[widest]->disagreement =
          gaps[widest] > 0 ? PZ_DISAGREEMENT_HARDER : PZ_DISAGREEMENT_EASIER;
      for (guint i = 0; i < count; i++)
        gaps[i] = series[i]->disagreement == PZ_DISAGREEMENT_NONE
                      ? gaps[i] - compare_pair (series[i], series[widest])
                      : 0;
    }
}

void
pz_results_rows_compare (GArray *rows)
{
  g_autofree PzResultsRow **series = g_new (PzResultsRow *, rows->len);
  g_autofree gboolean *done = g_new0 (gboolean, rows->len);

  for (guint first = 0; first < rows->len; first++)
    {
      guint count = 0;

      if (done[first])
        continue;
      for (guint i = first; i < rows->len; i++)
        if (can_compare (&g_array_index (rows, PzResultsRow, first),
                         &g_array_index (rows, PzResultsRow, i)))
          {
            series[count++] = &g_array_index (rows, PzResultsRow, i);
            done[i] = TRUE;
          }
      if (count >= FEWEST_TO_COMPARE)
        mark_series (series, count);
    }
}
