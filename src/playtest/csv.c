#include "playtest/csv.h"

#include <math.h>

/* Where a spreadsheet would see a formula begin. One that splits at semicolons or tabs overlooks
 * the quotes, and starts a cell after each of those and on each line. */
#define FORMULA_START "(^|[;\\t\\r\\n])(?=[\\s\\p{Cc}\"]*[-=+@－＝＋＠])"

static void
append_text (GString *csv, const GRegex *formula_start, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text != NULL ? text : "", -1);
  g_autofree char *inert = g_regex_replace (formula_start, valid, -1, 0, "\\1'", 0, NULL);

  g_string_append_c (csv, '"');
  for (const char *at = inert; *at != '\0'; at = g_utf8_next_char (at))
    {
      const gunichar character = g_utf8_get_char (at);

      if (character == '"')
        g_string_append_c (csv, '"');
      g_string_append_unichar (csv, g_unichar_iscntrl (character) && character != '\n' ? ' '
                                                                                       : character);
    }
  g_string_append_c (csv, '"');
}

static char *
join_comments (const GArray *level)
{
  GString *comments = g_string_new (NULL);

  for (guint i = 0; i < level->len; i++)
    {
      g_autofree char *quote = pz_played_quote (&g_array_index (level, PzPlayed, i));

      if (quote != NULL)
        g_string_append_printf (comments, "%s%s", comments->len > 0 ? "\n" : "", quote);
    }
  return g_string_free (comments, FALSE);
}

static void
append_row (GString *csv, const GRegex *formula_start, const PzResultsRow *row)
{
  g_autofree char *comments = join_comments (row->played);
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  append_text (csv, formula_start, row->board->id);
  append_text (g_string_append_c (csv, ','), formula_start, row->board->title);
  for (PzMeasure measure = 0; measure < PZ_N_MEASURES; measure++)
    {
      const double value = round (row->measures[measure] * 100) / 100;

      g_string_append_printf (
          csv, ",%s", isnan (value) ? "" : g_ascii_formatd (number, sizeof number, "%.12g", value));
    }
  g_string_append_printf (csv, ",%s,", pz_disagreement_name (row->disagreement));
  append_text (csv, formula_start, comments);
  g_string_append (csv, "\r\n");
}

void
pz_results_append_csv (GString *csv, const GArray *rows)
{
  g_autoptr (GRegex) formula_start = g_regex_new (FORMULA_START, 0, 0, NULL);

  g_string_append (csv, "id,title");
  for (PzMeasure measure = 0; measure < PZ_N_MEASURES; measure++)
    g_string_append_printf (csv, ",%s", pz_measure_name (measure));
  g_string_append (csv, ",disagreement,comments\r\n");
  for (guint i = 0; i < rows->len; i++)
    append_row (csv, formula_start, &g_array_index (rows, PzResultsRow, i));
}
