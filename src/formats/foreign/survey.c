#include "formats/foreign/survey.h"

#include <string.h>

#include "formats/foreign/line.h"

#define PADDING " \t;,\""
#define MOST_FIELDS 1024 /* far too many for a row, so the rest need no look */
#define SHORTEST_RULE 3
#define NARROWEST_TELLING_ROW 4

static void
count_field (PzSurvey *survey, PzField field)
{
  survey->width++;
  if (field.length == 0)
    {
      survey->indent += survey->filled == 0;
      return;
    }

  if (pz_field_is_cell (field, survey->parting))
    {
      survey->leading_cells += survey->cells == survey->filled;
      survey->cells++;
    }
  else
    survey->words += pz_field_is_word (field);
  survey->has_dot |= field.length == 1 && field.text[0] == '.';
  survey->has_dash |= field.length == 1 && field.text[0] == '-';
  survey->extent = survey->width;
  survey->filled++;
}

static PzLineSort
sort_by_counts (const PzSurvey *survey)
{
  if (!pz_parting_is_sheet (survey->parting))
    return survey->cells * 2 > survey->width ? PZ_LINE_ROW : PZ_LINE_PROSE;
  if (survey->filled == 0)
    return PZ_LINE_EMPTY_ROW;
  return survey->words == 0 || survey->cells >= survey->words ? PZ_LINE_ROW : PZ_LINE_PROSE;
}

PzSurvey
pz_survey_as (const char *line, PzParting parting)
{
  PzSurvey survey = { .parting = parting };
  PzFields fields = pz_fields_of (line, parting);
  PzField field;

  while (survey.filled < MOST_FIELDS && pz_fields_next (&fields, &field))
    count_field (&survey, field);
  if (parting == PZ_PARTED_BY_NOTHING && survey.cells < survey.width)
    survey.words = pz_field_is_word ((PzField){ line, strlen (line) });
  survey.sort = sort_by_counts (&survey);
  return survey;
}

/* A code fence, a line across the page, or Excel's note of its separator. */
static gboolean
is_decoration (const char *line)
{
  return g_str_has_prefix (line, "```") || pz_skip_word (line + (*line == '"'), "sep=") != NULL
         || (strspn (line, "=*_~") >= SHORTEST_RULE && line[strspn (line, "=*_~")] == '\0');
}

PzSurvey
pz_survey (const char *line)
{
  if (*line == '\0' || is_decoration (line + strspn (line, " ")))
    return (PzSurvey){ .sort = PZ_LINE_BLANK };
  if (pz_survey_tray (line) != NULL)
    return (PzSurvey){ .sort = PZ_LINE_TRAY };
  return pz_survey_as (line, pz_parting_guess (line));
}

const char *
pz_survey_tray (const char *line)
{
  const char *rest = pz_skip_word (line + strspn (line, PADDING), "tray");

  return rest != NULL && !g_unichar_isalpha (g_utf8_get_char (rest)) ? rest : NULL;
}

gboolean
pz_survey_size (const char *line, guint *rows, guint *columns)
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
pz_survey_is_label (const char *line)
{
  static GRegex *label;

  if (g_once_init_enter (&label))
    g_once_init_leave (&label, g_regex_new ("^\\s*(#? ?\\d{1,9}( ?[-x×] ?\\d{1,9}){0,2}[.:)]?"
                                            "|[a-z]{1,3}\\d{0,9})\\s*$",
                                            G_REGEX_CASELESS, 0, NULL));
  return strlen (line) < MOST_FIELDS && g_regex_match (label, line, 0, NULL);
}

gboolean
pz_survey_fits_grid (const char *line, PzParting parting, guint width)
{
  const PzSurvey own = pz_survey (line);
  const PzSurvey in_grid = pz_survey_as (line, parting);
  const gboolean one_off = in_grid.width == width + 1 || in_grid.width + 1 == width;

  if ((in_grid.sort == PZ_LINE_ROW && in_grid.width == width)
      || (own.sort == PZ_LINE_ROW && own.width == width && own.words == 0))
    return TRUE;
  if (pz_survey_is_label (line))
    return one_off && own.parting == parting && line[strspn (line, " 0123456789")] != '\0'
           && in_grid.cells == in_grid.width;
  /* A whole row with a remark behind it. */
  if (in_grid.leading_cells >= MAX (width, NARROWEST_TELLING_ROW)
      && (in_grid.has_dot || in_grid.has_dash))
    return TRUE;
  return in_grid.sort == PZ_LINE_ROW && own.words == 0
         && (own.parting == parting || one_off || pz_parting_is_sheet (parting));
}
