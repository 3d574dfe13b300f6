#include "cli/listing.h"

#include <glib/gi18n.h>

#include "batch/report-json.h"
#include "core/kind.h"
#include "core/language.h"
#include "core/text.h"

#define LARGEST_SHOWN_SIDE 25

typedef struct
{
  PzOutput *output;
  PzDetailFunc detail;
  PzFindingFlags withheld;
  PzReportJson json;
  const PzSource *source; /* of the last entry */
} Listing;

static gboolean as_json;

const GOptionEntry pz_listing_options[] = {
  { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print a report for programs") },
  G_OPTION_ENTRY_NULL,
};

void
pz_listing_print_grid (PzOutput *output, const char *caption, const PzKind *kind,
                       const PzGrid *grid, const GArray *marked)
{
  g_autoptr (GString) word = g_string_new (NULL);
  gboolean is_marked[LARGEST_SHOWN_SIDE * LARGEST_SHOWN_SIDE] = { FALSE };
  gsize widths[LARGEST_SHOWN_SIDE] = { 0 };

  if (MAX (grid->width, grid->height) > LARGEST_SHOWN_SIDE)
    return;

  for (guint i = 0; marked != NULL && i < marked->len; i++)
    is_marked[g_array_index (marked, PzCell, i)] = TRUE;
  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    {
      kind->append_token (g_string_truncate (word, 0), grid->cells[cell]);
      widths[pz_grid_column (grid, cell)] = MAX (widths[pz_grid_column (grid, cell)], word->len);
    }

  pz_output_print (output, PZ_EMPHASIS_FAINT, "      %s", caption);
  pz_output_end_line (output);
  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    {
      const guint column = pz_grid_column (grid, cell);
      const PzEmphasis usual =
          grid->cells[cell] == PZ_TOKEN_EMPTY ? PZ_EMPHASIS_FAINT : PZ_EMPHASIS_PLAIN;

      kind->append_token (g_string_truncate (word, 0), grid->cells[cell]);
      pz_output_print (output, is_marked[cell] ? PZ_EMPHASIS_ERROR : usual, "%s%*s",
                       column == 0 ? "        " : " ", (int) widths[column], word->str);
      if (column == grid->width - 1)
        pz_output_end_line (output);
    }
}

static void
print_facts (PzOutput *output, const PzEntry *entry)
{
  const PzPuzzle *puzzle = entry->board->puzzle;
  const PzReport *report = entry->report;
  g_autoptr (GString) facts = g_string_new (puzzle->kind->title);
  g_autofree char *summary = pz_report_summarise (report, PZ_SUMMARY_SHORT);

  g_string_append_printf (facts, " %u×%u", puzzle->grid->width, puzzle->grid->height);
  if (report->solutions == PZ_SOLUTIONS_ONE || report->solutions == PZ_SOLUTIONS_MANY)
    g_string_append_printf (facts, " · %s",
                            report->solutions == PZ_SOLUTIONS_ONE ? _ ("One solution")
                                                                  : _ ("Several solutions"));
  if (summary != NULL)
    g_string_append_printf (facts, " · %s", summary);
  if (entry->audit != PZ_AUDIT_NOT_RUN)
    g_string_append_printf (
        facts, " · %s", entry->audit == PZ_AUDIT_CONFIRMED ? _ ("Confirmed") : _ ("Unconfirmed"));
  if (entry->board->draft)
    g_string_append_printf (facts, " · %s", _ ("Draft"));
  pz_output_print (output, PZ_EMPHASIS_FAINT, "  (%s)", facts->str);
}

static void
print_heading (PzOutput *output, const PzEntry *entry)
{
  static const struct
  {
    const char *sign;
    PzEmphasis style;
  } styles[] = {
    [PZ_VERDICT_UNDECIDED] = { "?", PZ_EMPHASIS_WARNING },
    [PZ_VERDICT_APPROVED] = { "✔", PZ_EMPHASIS_GOOD },
    [PZ_VERDICT_REJECTED] = { "✖", PZ_EMPHASIS_ERROR },
  };
  const PzVerdict verdict = pz_report_verdict (entry->report);

  pz_output_print (output, styles[verdict].style, "  %s %s", styles[verdict].sign,
                   pz_verdict_title (verdict));
  pz_output_print (output, PZ_EMPHASIS_STRONG, "  %s", entry->board->id);
  if (!pz_text_is_empty (entry->board->title))
    pz_output_print (output, PZ_EMPHASIS_PLAIN, " “%s”", entry->board->title);
  print_facts (output, entry);
  pz_output_end_line (output);
}

static void
print_finding (PzOutput *output, const PzFinding *finding)
{
  const gboolean is_error = pz_finding_code_is_error (finding->code);

  pz_output_print (output, is_error ? PZ_EMPHASIS_ERROR : PZ_EMPHASIS_WARNING,
                   "      %s: ", is_error ? _ ("Error") : _ ("Warning"));
  pz_output_print (output, PZ_EMPHASIS_PLAIN, "%s", finding->message);
  pz_output_print (output, PZ_EMPHASIS_FAINT, " (%s)", finding->code->name);
  pz_output_end_line (output);
}

static void
show_for_people (Listing *listing, const PzEntry *entry)
{
  PzOutput *output = listing->output;

  if (entry->source != listing->source)
    {
      pz_output_print (output, PZ_EMPHASIS_STRONG, "%s", entry->source->name);
      pz_output_end_line (output);
      listing->source = entry->source;
    }
  print_heading (output, entry);
  for (guint i = 0; i < entry->report->findings->len; i++)
    print_finding (output, g_ptr_array_index (entry->report->findings, i));
  listing->detail (output, entry);
}

static void
show (const PzEntry *entry, gpointer data)
{
  Listing *listing = data;
  g_autoptr (PzReport) report = pz_report_without (entry->report, listing->withheld);
  PzEntry told = *entry;

  told.report = report;
  if (as_json)
    pz_report_json_add (&listing->json, &told);
  else
    show_for_people (listing, &told);
  pz_output_flush (listing->output);
}

static void
print_summary (const Listing *listing, const PzValidation *validation, PzValidateDepth depth)
{
  g_autofree char *summary = pz_validation_summary (validation);
  const guint problems = validation->problems->len;

  if (listing->source != NULL)
    pz_output_end_line (listing->output);
  pz_output_print (listing->output, PZ_EMPHASIS_STRONG, "%s", summary);
  pz_output_end_line (listing->output);
  if (depth == PZ_VALIDATE_REPORTS_AND_AUDITS)
    {
      g_autofree char *audits =
          pz_audit_summary (validation->confirmed,
                            validation->approved + validation->rejected + validation->undecided);

      pz_output_print (listing->output, PZ_EMPHASIS_PLAIN, "%s", audits);
      pz_output_end_line (listing->output);
    }
  if (problems == 0)
    return;
  pz_output_print (listing->output, PZ_EMPHASIS_ERROR,
                   ngettext ("%u file or board could not be read",
                             "%u files or boards could not be read", problems),
                   problems);
  pz_output_end_line (listing->output);
}

PzExit
pz_listing_run (PzCall *call, PzValidateDepth depth, PzDetailFunc detail)
{
  g_auto (PzUntranslated) scope = as_json ? pz_untranslated_begin () : (PzUntranslated){ 0 };
  const PzInput *input = pz_call_read_input (call);
  Listing listing = { &call->output, detail, call->withheld };
  g_autoptr (PzValidation) validation = NULL;
  g_autoptr (GError) error = NULL;

  if (input == NULL || !pz_call_spares_input (call, input))
    return PZ_EXIT_TROUBLE;

  if (as_json)
    listing.json = pz_report_json_begin (call->output.spool.text);
  /* JSON stops in mid-line, where a bar on the same screen would wipe it out. */
  if (as_json && call->output.is_terminal)
    call->parallel.progress = NULL;
  if (as_json && depth == PZ_VALIDATE_REPORTS_AND_PATHS)
    depth = PZ_VALIDATE_REPORTS_PATHS_AND_FORCED;
  validation = pz_validate_each (input, &call->parallel, depth, show, &listing, &error);
  if (validation == NULL)
    return pz_call_fail (error);

  if (as_json)
    pz_report_json_end (&listing.json, validation);
  else
    print_summary (&listing, validation, depth);
  if (!pz_output_finish (&call->output, &error))
    return pz_call_fail (error);
  if (validation->problems->len > 0)
    return pz_call_say_problems (validation->problems, input->problems->len);
  return validation->rejected + validation->undecided > 0 ? PZ_EXIT_NOT_APPROVED : PZ_EXIT_SUCCESS;
}
