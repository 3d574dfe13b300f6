#include "formats/foreign/scan.h"

#include <string.h>

PzScan
pz_scan_start (PzLine line, gboolean (*stops_at) (const char *line))
{
  const gboolean ends = line.text == NULL || (*line.text != '\0' && stops_at (line.text));

  return (PzScan){ line, ends ? (PzLineClass){ .sort = PZ_LINE_END } : pz_classify_line (line.text),
                   stops_at };
}

/* A spreadsheet can end in a million empty rows, all alike. */
void
pz_scan_advance (PzScan *scan)
{
  const char *above = scan->line.text;

  pz_line_advance (&scan->line);
  if (scan->line.text == NULL || strcmp (scan->line.text, above) != 0)
    *scan = pz_scan_start (scan->line, scan->stops_at);
}

PzScan
pz_scan_peek (const PzScan *scan)
{
  PzScan next = *scan;

  pz_scan_advance (&next);
  return next;
}
