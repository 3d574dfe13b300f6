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

/* The row of a board that was played. @report may be NULL, and @challenge NAN, while unknown. */
PzResultsRow pz_results_row_new (const PzResults *results, const PzPack *pack, guint index,
                                 const PzReport *report, double challenge);

/* Sets the disagreements in an array of PzResultsRow. */
void pz_results_rows_compare (GArray *rows);

/* Names are as in CSV; titles are translated. Both are "" for no disagreement. */
const char *pz_measure_name (PzMeasure measure);
const char *pz_measure_title (PzMeasure measure);
const char *pz_disagreement_name (PzDisagreement disagreement);
const char *pz_disagreement_title (PzDisagreement disagreement);

/* A new text for people, such as "1:05" or "75 %"; "" for NAN. */
char *pz_measure_format (PzMeasure measure, double value);
