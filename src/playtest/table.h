/* The testers' figures for each level, beside what the model predicted. */
#pragma once

#include "core/report.h"
#include "playtest/results.h"

typedef enum
{
  PZ_MEASURE_CHALLENGE,
  PZ_MEASURE_TESTERS,
  PZ_MEASURE_SOLVED,
  PZ_MEASURE_GAVE_UP,
  PZ_MEASURE_TIME,   /* the median of those who solved it, in seconds */
  PZ_MEASURE_AT_PAR, /* the share of all testers, from 0 to 1 */
  PZ_MEASURE_PAR,
  PZ_MEASURE_FIRST, /* the medians of the counts */
  PZ_MEASURE_BEST,
  PZ_MEASURE_WRONG_TILES, /* the means */
  PZ_MEASURE_HINTS,
  PZ_MEASURE_RESTARTS,
  PZ_MEASURE_RATING,
  PZ_N_MEASURES,
} PzMeasure;

typedef enum
{
  PZ_DISAGREEMENT_NONE,
  PZ_DISAGREEMENT_HARDER, /* than predicted */
  PZ_DISAGREEMENT_EASIER,
} PzDisagreement;

/* The board and @played belong to the pack and the results. */
typedef struct
{
  const PzBoard *board;
  guint index;
  const GArray *played;           /* PzPlayed */
  double measures[PZ_N_MEASURES]; /* NAN where one does not apply */
  double effort;                  /* the median time, where those who gave up took for ever */
  PzDisagreement disagreement;
} PzResultsRow;

/* A new array of PzResultsRow, for the boards that were played, in their order. Of two boards that
 * are the same, the first that is no draft has the row. */
GArray *pz_results_list_rows (PzPlaytestResults *results, const PzPack *pack);

/* Adds what follows from a check. @report may be NULL, and @challenge NAN, while unknown. */
void pz_results_row_predict (PzResultsRow *row, const PzReport *report, double challenge);

/* A new, translated "Results of 3 testers. 2 results are set aside…". */
char *pz_results_describe (const PzPlaytestResults *results, const GArray *rows);

/* Names are as in CSV; titles are translated. Both are "" for no disagreement. */
const char *pz_measure_name (PzMeasure measure);
const char *pz_measure_title (PzMeasure measure);
const char *pz_disagreement_name (PzDisagreement disagreement);
const char *pz_disagreement_title (PzDisagreement disagreement);

/* A new text for people, such as "1:05" or "75 %"; "" for NAN. */
char *pz_measure_format (PzMeasure measure, double value);

/* A new "▲ 1:05", with an arrow for a disagreement, and a dash if nobody solved the level. */
char *pz_results_row_format_time (const PzResultsRow *row);
