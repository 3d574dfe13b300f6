#include "formats/text/scan.h"

#include <string.h>

static gboolean
is_row_as_wide (const char *line, const char *other)
{
  const PzLineClass row = pz_classify_line (other);

  /* Only beside other bulbs are stars more than a rule across the page. */
  return row.sort == PZ_LINE_ROW && row.delimiter == PZ_PARTED_BY_NOTHING
         && row.width == strlen (line) && (*line == '_' || strchr (other, '*') != NULL);
}

/* "___" is a rule across the page, unless it touches a row of its width, or its like. */
static gboolean
is_row_of_one_cell (PzLine line, const char *above)
{
  const char *text = line.text;

  if (*text == '\0' || (text[strspn (text, "_")] != '\0' && text[strspn (text, "*")] != '\0'))
    return FALSE;
  pz_line_advance (&line);
  return (above != NULL && is_row_as_wide (text, above))
         || (line.text != NULL
             && ((*text == '_' && g_str_equal (text, line.text))
                 || is_row_as_wide (text, line.text)));
}

static PzScan
scan_at (PzLine line, const char *above, gboolean (*stops_at) (const char *line))
{
  PzScan scan = { line, { .sort = PZ_LINE_END }, stops_at };

  if (line.text != NULL && (*line.text == '\0' || !stops_at (line.text)))
    scan.line_class = is_row_of_one_cell (line, above)
                          ? pz_classify_line_as (line.text, PZ_PARTED_BY_NOTHING)
                          : pz_classify_line (line.text);
  return scan;
}

PzScan
pz_scan_start (PzLine line, gboolean (*stops_at) (const char *line))
{
  return scan_at (line, NULL, stops_at);
}

/* A spreadsheet can end in a million empty rows, all alike. */
void
pz_scan_advance (PzScan *scan)
{
  const char *above = scan->line.text;

  pz_line_advance (&scan->line);
  if (scan->line.text == NULL || strcmp (scan->line.text, above) != 0)
    *scan = scan_at (scan->line, above, scan->stops_at);
}

PzScan
pz_scan_peek (const PzScan *scan)
{
  PzScan next = *scan;

  pz_scan_advance (&next);
  return next;
}
