/* What the overview's table says of each board. */
#pragma once

#include "core/curve.h"
#include "core/report.h"
#include "playtest/table.h"

/* Its members are borrowed. */
typedef struct
{
  guint place;
  const PzBoard *board;
  const PzReport *report; /* with the pack's warnings; NULL until the board is checked */
  const PzCurvePoint *point;
  const PzResultsRow *tested; /* NULL if no tester played it */
} PzOverviewRow;

typedef enum
{
  PZ_COLUMN_NUMBERS = 1 << 0,
  PZ_COLUMN_FREE_TEXT = 1 << 1, /* of any length */
  PZ_COLUMN_VERDICT = 1 << 2,
  PZ_COLUMN_ALERT = 1 << 3,
  PZ_COLUMN_TESTERS = 1 << 4, /* shown only where there are results */
} PzColumnFlags;

typedef struct
{
  const char *title; /* marked for translation */
  PzColumnFlags flags;
  char *(*describe) (const PzOverviewRow *row); /* a new text, or NULL */
  double (*rank) (const PzOverviewRow *row);    /* NULL to sort by the text */
  char *(*explain) (const PzOverviewRow *row);  /* a new tooltip, or NULL; may be NULL itself */
} PzOverviewColumn;

/* Ends with a row of zeros. */
extern const PzOverviewColumn pz_overview_columns[];
