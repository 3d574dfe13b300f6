#include "formats/text/line-class.h"

#include <string.h>

#include "formats/text/line.h"

#define PADDING " \t;,\""
#define MOST_FIELDS 1024 /* far too many for a row, so the rest need no look */
#define SHORTEST_RULE 3
#define NARROWEST_TELLING_ROW 4

static void
count_field (PzLineClass *line_class, PzField field)
{
  line_class->width++;
  if (field.length == 0)
    {
      line_class->indent += line_class->filled == 0;
      return;
    }

  if (pz_field_is_cell (field, line_class->delimiter))
    {
      line_class->leading_cells += line_class->cells == line_class->filled;
      line_class->cells++;
    }
  else
    line_class->words += pz_field_is_word (field);
  line_class->has_dot |= field.length == 1 && field.text[0] == '.';
  line_class->has_dash |= field.length == 1 && strchr ("-_", field.text[0]) != NULL;
  line_class->extent = line_class->width;
  line_class->filled++;
}

static PzLineSort
sort_by_counts (const PzLineClass *line_class)
{
  if (!pz_delimiter_is_sheet (line_class->delimiter))
    return line_class->cells * 2 > line_class->width ? PZ_LINE_ROW : PZ_LINE_PROSE;
  if (line_class->filled == 0)
    return PZ_LINE_EMPTY_ROW;
  return line_class->words == 0 || line_class->cells >= line_class->words ? PZ_LINE_ROW
                                                                          : PZ_LINE_PROSE;
}

PzLineClass
pz_classify_line_as (const char *line, PzDelimiter delimiter)
{
  PzLineClass line_class = { .delimiter = delimiter };
  PzFields fields = pz_fields_of (line, delimiter);
  PzField field;

  while (line_class.filled < MOST_FIELDS && pz_fields_next (&fields, &field))
    count_field (&line_class, field);
  if (delimiter == PZ_PARTED_BY_NOTHING && line_class.cells < line_class.width)
    line_class.words = pz_field_is_word ((PzField){ line, strlen (line) });
  line_class.sort = sort_by_counts (&line_class);
  return line_class;
}

/* A code fence, a line across the page, or Excel's note of its separator. */
static gboolean
is_decoration (const char *line)
{
  return g_str_has_prefix (line, "```") || pz_skip_word (line + (*line == '"'), "sep=") != NULL
         || (strspn (line, "=*_~") >= SHORTEST_RULE && line[strspn (line, "=*_~")] == '\0');
}

PzLineClass
pz_classify_line (const char *line)
{
  if (*line == '\0' || is_decoration (line + strspn (line, " ")))
    return (PzLineClass){ .sort = PZ_LINE_BLANK };
  if (pz_line_tray (line) != NULL)
    return (PzLineClass){ .sort = PZ_LINE_TRAY };
  return pz_classify_line_as (line, pz_delimiter_guess (line));
}

const char *
pz_line_tray (const char *line)
{
  const char *rest = pz_skip_word (line + strspn (line, PADDING), "tray");

  return rest != NULL && !g_unichar_isalpha (g_utf8_get_char (rest)) ? rest : NULL;
}

gboolean
pz_line_size (const char *line, guint *rows, guint *columns)
{
  const char *cursor = line + strspn (line, " \"");

  if (!pz_scan_number (&cursor, rows))
    return FALSE;
  cursor += strspn (cursor, " \"");
  cursor += *cursor != '\0' && strchr ("\t;,", *cursor) != NULL;
  cursor += strspn (cursor, " \"");
  return pz_scan_number (&cursor, columns) && cursor[strspn (cursor, PADDING)] == '\0';
}

gboolean
pz_line_is_label (const char *line)
{
  static GRegex *label;

  if (g_once_init_enter (&label))
    g_once_init_leave (&label, g_regex_new ("^\\s*(#? ?\\d{1,9}( ?[-x×] ?\\d{1,9}){0,2}[.:)]?"
                                            "|[a-z]{1,3}\\d{0,9})\\s*$",
                                            G_REGEX_CASELESS, 0, NULL));
  return strlen (line) < MOST_FIELDS && g_regex_match (label, line, 0, NULL);
}

gboolean
pz_line_fits_grid (const char *line, PzDelimiter delimiter, guint width)
{
  const PzLineClass own = pz_classify_line (line);
  const PzLineClass in_grid = pz_classify_line_as (line, delimiter);
  const gboolean one_off = in_grid.width == width + 1 || in_grid.width + 1 == width;

  if ((in_grid.sort == PZ_LINE_ROW && in_grid.width == width)
      || (own.sort == PZ_LINE_ROW && own.width == width && own.words == 0))
    return TRUE;
  if (pz_line_is_label (line))
    return one_off && own.delimiter == delimiter && line[strspn (line, " 0123456789")] != '\0'
           && in_grid.cells == in_grid.width;
  /* A whole row with a remark behind it. */
  if (in_grid.leading_cells >= MAX (width, NARROWEST_TELLING_ROW)
      && (in_grid.has_dot || in_grid.has_dash))
    return TRUE;
  return in_grid.sort == PZ_LINE_ROW && own.words == 0
         && (own.delimiter == delimiter || one_off || pz_delimiter_is_sheet (delimiter));
}
