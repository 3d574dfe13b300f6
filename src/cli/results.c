#include "playtest/results.h"

#include <glib/gi18n.h>
#include <math.h>

#include "batch/validate.h"
#include "cli/command.h"
#include "formats/file.h"
#include "playtest/csv.h"
#include "playtest/disagreement.h"
#include "playtest/results-file.h"

static gboolean as_csv;
static gboolean keep;

static const GOptionEntry options[] = {
  { "csv", 0, 0, G_OPTION_ARG_NONE, &as_csv, N_ ("Print CSV for a spreadsheet") },
  { "keep", 0, 0, G_OPTION_ARG_NONE, &keep,
    N_ ("Write the pack with the results in it, instead of the table") },
  G_OPTION_ENTRY_NULL,
};

/* A NULL @file is standard input. */
static void
add_file (PzInput *input, PzPack *pack, GFile *file, const char *name)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = file != NULL ? pz_file_load (file, NULL, NULL, &error)
                                          : pz_file_load_standard_input (NULL, &error);
  g_autoptr (GPtrArray) attempts =
      bytes != NULL ? pz_results_file_read (bytes, name, pack, input->problems) : NULL;

  if (file != NULL)
    g_ptr_array_add (input->files, g_object_ref (file));
  if (bytes == NULL)
    pz_problems_add (input->problems, name, 0, 0, "%s", error->message);
  if (attempts != NULL)
    pz_results_add (pack, attempts);
}

static void
add_path (PzInput *input, PzPack *pack, const char *path)
{
  g_autoptr (GFile) file = g_str_equal (path, "-") ? NULL : g_file_new_for_path (path);
  g_autoptr (GPtrArray) inside = file != NULL ? pz_file_list (file, NULL, NULL) : NULL;

  if (inside == NULL)
    add_file (input, pack, file, path);
  for (guint i = 0; inside != NULL && i < inside->len; i++)
    {
      g_autofree char *name = g_file_get_basename (g_ptr_array_index (inside, i));
      g_autofree char *inner = g_build_filename (path, name, NULL);

      add_path (input, pack, inner);
    }
}

/* @next points to the PzResultsRow of @entry. */
static void
predict_row (const PzEntry *entry, gpointer next)
{
  PzResultsRow **row = next;
  const gboolean rated = entry->path != NULL && entry->path->grade != PZ_GRADE_NONE;

  pz_results_row_predict ((*row)++, entry->report, rated ? entry->path->challenge : NAN);
}

/* Only the boards that were played are checked. */
static gboolean
predict_rows (GArray *rows, const PzParallelOptions *parallel, GError **error)
{
  g_autoptr (PzPack) played = pz_pack_new ();
  g_autoptr (PzInput) input = pz_input_new ();
  g_autoptr (PzValidation) validation = NULL;
  PzResultsRow *next = (gpointer) rows->data;

  for (guint i = 0; i < rows->len; i++)
    pz_pack_add (played, g_array_index (rows, PzResultsRow, i).board);
  pz_input_add_pack (input, played, "");
  validation = pz_validate_each (input, parallel, PZ_VALIDATE_REPORTS_AND_PATHS, predict_row,
                                 (gpointer) &next, error);
  pz_results_rows_compare (rows);
  return validation != NULL;
}

/* In a terminal's columns. */
static int
measure_width (const char *text)
{
  int width = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    width += g_unichar_iswide (g_utf8_get_char (text)) ? 2 : 1;
  return width;
}

static void
print_measure (PzOutput *output, PzEmphasis style, PzMeasure measure, const char *text)
{
  const int width = MAX (measure_width (pz_measure_title (measure)), 5);

  pz_output_print (output, style, "%*s%s  ", MAX (width - measure_width (text), 0), "", text);
}

static void
print_row (PzOutput *output, const PzResultsRow *row)
{
  for (PzMeasure measure = 0; measure < PZ_N_MEASURES; measure++)
    {
      g_autofree char *text = pz_measure_format (measure, row->measures[measure]);

      print_measure (output, PZ_EMPHASIS_PLAIN, measure, *text != '\0' ? text : "–");
    }
  pz_output_print (output, PZ_EMPHASIS_STRONG, "%s", row->board->id);
  if (row->board->title != NULL)
    pz_output_print (output, PZ_EMPHASIS_PLAIN, " “%s”", row->board->title);
  if (row->disagreement != PZ_DISAGREEMENT_NONE)
    pz_output_print (output, PZ_EMPHASIS_WARNING, "  ← %s",
                     pz_disagreement_title (row->disagreement));
  pz_output_end_line (output);

  for (guint i = 0; i < row->played->len; i++)
    {
      g_autofree char *quote = pz_played_quote (&g_array_index (row->played, PzPlayed, i));

      if (quote == NULL)
        continue;
      pz_output_print (output, PZ_EMPHASIS_FAINT, "%11s“%s”", "", g_strdelimit (quote, "\n", ' '));
      pz_output_end_line (output);
    }
}

static void
print_table (PzOutput *output, const GArray *rows)
{
  for (PzMeasure measure = 0; measure < PZ_N_MEASURES; measure++)
    print_measure (output, PZ_EMPHASIS_STRONG, measure, pz_measure_title (measure));
  pz_output_print (output, PZ_EMPHASIS_STRONG, "%s", _ ("Level"));
  pz_output_end_line (output);
  for (guint i = 0; i < rows->len; i++)
    print_row (output, &g_array_index (rows, PzResultsRow, i));
}

static gboolean
write_table (PzCall *call, GArray *rows, GError **error)
{
  if (!predict_rows (rows, &call->parallel, error))
    return FALSE;
  if (as_csv)
    pz_results_append_csv (call->output.spool.text, rows);
  else
    print_table (&call->output, rows);
  return pz_output_finish (&call->output, error);
}

/* Only the pack may be written over, by itself with more in it. */
static PzExit
report (PzCall *call, const PzInput *input, const char *const *paths)
{
  g_autoptr (PzPack) pack = pz_input_merge (input);
  g_autoptr (PzInput) files = pz_input_new ();
  g_autoptr (PzPlaytestResults) results = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) rows = NULL;
  g_autofree char *summary = NULL;
  PzExit status;

  for (; *paths != NULL; paths++)
    add_path (files, pack, *paths);
  status = pz_call_say_problems (files->problems, 0);
  if (!pz_call_spares_input (call, files)
      || (!(keep && pz_input_is_one_pack (input)) && !pz_call_spares_input (call, input)))
    return PZ_EXIT_TROUBLE;

  results = pz_results_new (pack);
  if (results == NULL)
    return status != PZ_EXIT_SUCCESS
               ? status
               : pz_call_misused (call, _ ("The pack holds no results: name their files after it"));
  rows = pz_results_list_rows (results, pack);
  if (!(keep ? pz_call_write_pack (call, pack, &error) : write_table (call, rows, &error)))
    return pz_call_fail (error);

  summary = pz_results_describe (results, rows);
  pz_terminal_say (PZ_EMPHASIS_PLAIN, NULL, "%s", summary);
  return MAX (status, pz_input_status (input));
}

static PzExit
run (PzCall *call)
{
  const char *const *arguments = call->arguments;
  const char *const pack_alone[] = { arguments[0], NULL };
  const PzInput *input;

  if (as_csv && keep)
    return pz_call_misused (call, _ ("Give --csv or --keep, not both"));

  call->arguments = pack_alone;
  input = pz_call_read_input (call);
  call->arguments = arguments;
  if (input == NULL || input->sources->len == 0)
    return PZ_EXIT_TROUBLE;
  return report (call, input, arguments + 1);
}

const PzCommand pz_results_command = {
  .name = "results",
  .arguments = N_ ("PACK [RESULTS…]"),
  .summary = N_ ("Print how testers fared on the playable page"),
  .options = options,
  .run = run,
};
