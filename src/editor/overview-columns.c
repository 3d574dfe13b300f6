#include "editor/overview-columns.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

static char *
describe_place (const PzOverviewRow *row)
{
  return g_strdup_printf ("%u", row->place + 1);
}

static char *
describe_id (const PzOverviewRow *row)
{
  return g_strdup (row->board->id);
}

static char *
describe_title (const PzOverviewRow *row)
{
  return g_strdup (row->board->title);
}

static char *
describe_role (const PzOverviewRow *row)
{
  return g_strdup (row->board->draft ? _ ("Draft") : pz_role_title (row->board->role));
}

static char *
describe_size (const PzOverviewRow *row)
{
  const PzGrid *grid = row->board->puzzle->grid;

  return g_strdup_printf ("%u×%u", grid->width, grid->height);
}

static double
rank_size (const PzOverviewRow *row)
{
  return pz_grid_area (row->board->puzzle->grid);
}

static const PzFinding *
find_gravest (const PzOverviewRow *row)
{
  return row->report != NULL && row->report->findings->len > 0
             ? g_ptr_array_index (row->report->findings, 0)
             : NULL;
}

static char *
describe_verdict (const PzOverviewRow *row)
{
  if (find_gravest (row) != NULL)
    return g_strdup (pz_finding_code_title (find_gravest (row)->code));
  return g_strdup (row->report != NULL ? pz_verdict_title (PZ_VERDICT_APPROVED) : _ ("Checking…"));
}

static double
rank_verdict (const PzOverviewRow *row)
{
  const PzFinding *gravest = find_gravest (row);

  return gravest != NULL ? gravest->code->severity - 1.0 / (2 + gravest->code->rank) : G_MAXDOUBLE;
}

static char *
explain_verdict (const PzOverviewRow *row)
{
  return find_gravest (row) != NULL ? g_strdup (find_gravest (row)->message) : NULL;
}

static char *
explain_par (const PzOverviewRow *row)
{
  return row->report != NULL ? pz_report_summarise (row->report, PZ_SUMMARY_FULL) : NULL;
}

/* The heading has the word already. */
static char *
describe_par (const PzOverviewRow *row)
{
  g_autofree char *summary =
      row->report != NULL ? pz_report_summarise (row->report, PZ_SUMMARY_SHORT) : NULL;

  return summary != NULL ? g_strdup (strpbrk (summary, "0123456789")) : NULL;
}

static char *
describe_grade (const PzOverviewRow *row)
{
  const PzGrade grade = row->point->rating.grade;

  return grade != PZ_GRADE_NONE ? g_strdup (pz_grade_title (grade)) : NULL;
}

static double
rank_grade (const PzOverviewRow *row)
{
  return row->point->rating.grade;
}

static char *
describe_challenge (const PzOverviewRow *row)
{
  const PzRating *rating = &row->point->rating;

  return rating->grade != PZ_GRADE_NONE ? g_strdup_printf ("%.1f", rating->challenge) : NULL;
}

static double
rank_challenge (const PzOverviewRow *row)
{
  return row->point->rating.challenge;
}

static char *
describe_mark (const PzOverviewRow *row)
{
  return pz_curve_point_is_marked (row->point) ? g_strdup (pz_curve_point_label (row->point))
                                               : NULL;
}

static char *
explain_mark (const PzOverviewRow *row)
{
  return pz_curve_point_describe (row->point);
}

static char *
describe_solved (const PzOverviewRow *row)
{
  return row->tested != NULL ? g_strdup_printf ("%.0f/%u", row->tested->measures[PZ_MEASURE_SOLVED],
                                                row->tested->played->len)
                             : NULL;
}

static double
rank_solved (const PzOverviewRow *row)
{
  return row->tested != NULL ? row->tested->measures[PZ_MEASURE_SOLVED] / row->tested->played->len
                             : 0;
}

static char *
describe_time (const PzOverviewRow *row)
{
  return row->tested != NULL ? pz_results_row_format_time (row->tested) : NULL;
}

static double
rank_time (const PzOverviewRow *row)
{
  return row->tested != NULL ? fmin (row->tested->measures[PZ_MEASURE_TIME], G_MAXDOUBLE) : 0;
}

static char *
explain_time (const PzOverviewRow *row)
{
  return row->tested != NULL && row->tested->disagreement != PZ_DISAGREEMENT_NONE
             ? g_strdup (pz_disagreement_title (row->tested->disagreement))
             : NULL;
}

static char *
describe_at_par (const PzOverviewRow *row)
{
  const double share = row->tested != NULL ? row->tested->measures[PZ_MEASURE_AT_PAR] : NAN;

  return isnan (share) ? NULL : pz_measure_format (PZ_MEASURE_AT_PAR, share);
}

const PzOverviewColumn pz_overview_columns[] = {
  { "#", PZ_COLUMN_NUMBERS, describe_place },
  { N_ ("Id"), PZ_COLUMN_FREE_TEXT, describe_id, NULL, describe_id },
  { N_ ("Title"), PZ_COLUMN_FREE_TEXT, describe_title },
  { N_ ("Role"), 0, describe_role },
  { N_ ("Size"), 0, describe_size, rank_size },
  { N_ ("Verdict"), PZ_COLUMN_VERDICT, describe_verdict, rank_verdict, explain_verdict },
  { N_ ("Par"), PZ_COLUMN_NUMBERS, describe_par, NULL, explain_par },
  { N_ ("Grade"), 0, describe_grade, rank_grade },
  { N_ ("Challenge"), PZ_COLUMN_NUMBERS, describe_challenge, rank_challenge },
  { N_ ("Solved"), PZ_COLUMN_TESTERS | PZ_COLUMN_NUMBERS, describe_solved, rank_solved },
  { N_ ("Time"), PZ_COLUMN_TESTERS | PZ_COLUMN_NUMBERS, describe_time, rank_time, explain_time },
  { N_ ("At Par"), PZ_COLUMN_TESTERS | PZ_COLUMN_NUMBERS, describe_at_par },
  { N_ ("Curve"), PZ_COLUMN_ALERT, describe_mark, NULL, explain_mark },
  { 0 },
};
