/* A walk down the lines that may hold grids. */
#pragma once

#include "formats/foreign/line.h"
#include "formats/foreign/survey.h"

/* A line and its survey. Copy it to look ahead. */
typedef struct
{
  PzLine line;
  PzSurvey survey;
  gboolean (*stops_at) (const char *line); /* such a line is PZ_LINE_END */
} PzScan;

PzScan pz_scan_start (PzLine line, gboolean (*stops_at) (const char *line));
void pz_scan_advance (PzScan *scan);

/* The scan as it will be at the next line. */
PzScan pz_scan_peek (const PzScan *scan);

static inline gboolean
pz_scan_is_gap (const PzScan *scan)
{
  return scan->survey.sort == PZ_LINE_BLANK || scan->survey.sort == PZ_LINE_EMPTY_ROW;
}
