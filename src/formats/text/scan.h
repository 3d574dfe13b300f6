/* A walk down the lines that may hold grids. */
#pragma once

#include "formats/text/line-class.h"
#include "formats/text/line.h"

/* A line and its line class. Copy it to look ahead. */
typedef struct
{
  PzLine line;
  PzLineClass line_class;
  gboolean (*stops_at) (const char *line); /* such a line is PZ_LINE_END */
} PzScan;

PzScan pz_scan_start (PzLine line, gboolean (*stops_at) (const char *line));
void pz_scan_advance (PzScan *scan);

/* The scan as it will be at the next line. */
PzScan pz_scan_peek (const PzScan *scan);

static inline gboolean
pz_scan_is_gap (const PzScan *scan)
{
  return scan->line_class.sort == PZ_LINE_BLANK || scan->line_class.sort == PZ_LINE_EMPTY_ROW;
}
