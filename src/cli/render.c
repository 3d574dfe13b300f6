#include <glib/gi18n.h>

#include "batch/export.h"
#include "batch/illustrate.h"
#include "batch/validate.h"
#include "cli/command.h"
#include "playtest/page.h"

static gboolean with_solution;
static char *paper_name;
static char *per_page_text;

static const GOptionEntry options[] = {
  { "solution", 0, 0, G_OPTION_ARG_NONE, &with_solution,
    N_ ("Draw the answers; a PDF of several boards has them after the puzzles") },
  { "paper", 0, 0, G_OPTION_ARG_FILENAME, &paper_name,
    N_ ("The pages of a PDF: a4 (default) or letter"), N_ ("SIZE") },
  { "per-page", 0, 0, G_OPTION_ARG_FILENAME, &per_page_text,
    N_ ("The boards on each page of a PDF: 1 or 2 for large print, 4 or 6"), "N" },
  G_OPTION_ENTRY_NULL,
};

static PzPictureContent
choose_content (const PzPack *pack, PzPictureType type)
{
  if (!with_solution)
    return PZ_PICTURE_PUZZLES;
  return type == PZ_PICTURE_PDF && pz_pack_size (pack) > 1 ? PZ_PICTURE_PUZZLES_THEN_ANSWERS
                                                           : PZ_PICTURE_ANSWERS;
}

static PzExit
render_input (PzCall *call, const PzInput *input, PzPictureSettings *settings)
{
  g_autoptr (PzPack) pack = pz_input_merge (input);
  g_autoptr (PzOutcome) outcome = pz_outcome_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) picture = NULL;
  PzExit status;

  settings->content = choose_content (pack, settings->type);
  picture = pz_illustrate (pack, settings, &call->parallel, outcome, &error);
  if (picture == NULL || !pz_output_finish_with (&call->output, picture, &error))
    return pz_call_fail (error);

  status = pz_call_say_remarks (call, outcome, _ ("Warning"));
  return MAX (status, pz_input_status (input));
}

static PzExit
write_page (PzCall *call, const PzInput *input)
{
  g_autoptr (PzPack) pack = pz_input_merge (input);
  g_autoptr (GError) error = NULL;
  g_autoptr (PzOutcome) outcome = pz_export (pack, &call->parallel, &error);
  g_autoptr (GBytes) page = NULL;
  g_autofree char *audits = NULL;
  PzExit status;

  if (outcome == NULL)
    return pz_call_fail (error);

  status = pz_call_say_remarks (call, outcome, _ ("Left out"));
  page = pz_page_write (outcome->pack, &error);
  if (page == NULL || !pz_output_finish_with (&call->output, page, &error))
    {
      const PzExit trouble = pz_call_fail (error);

      /* Where every board is rejected, that is what the status says. */
      return pz_pack_size (outcome->pack) > 0 || status == PZ_EXIT_SUCCESS
                 ? trouble
                 : MAX (status, pz_input_status (input));
    }
  audits = pz_audit_summary (outcome->confirmed, pz_pack_size (outcome->pack));
  pz_terminal_say (PZ_EMPHASIS_PLAIN, NULL, "%s", audits);
  return MAX (status, pz_input_status (input));
}

static PzExit
read_settings (const PzCall *call, PzPictureSettings *settings)
{
  static const char *const counts[] = { "1", "2", "4", "6", NULL };

  if (paper_name != NULL && g_ascii_strcasecmp (paper_name, "letter") == 0)
    settings->paper = PZ_PAPER_LETTER;
  else if (paper_name != NULL && g_ascii_strcasecmp (paper_name, "a4") != 0)
    return pz_call_misused (call, _ ("--paper needs a4 or letter"));

  if (per_page_text == NULL)
    return PZ_EXIT_SUCCESS;
  if (settings->type != PZ_PICTURE_PDF || !g_strv_contains (counts, per_page_text))
    return pz_call_misused (call, _ ("--per-page is for a PDF, and needs 1, 2, 4 or 6"));
  settings->per_page = g_ascii_digit_value (per_page_text[0]);
  return PZ_EXIT_SUCCESS;
}

static PzExit
run (PzCall *call)
{
  g_autofree char *name =
      call->output.file != NULL ? g_file_get_basename (call->output.file) : g_strdup ("");
  const gboolean is_page =
      g_regex_match_simple ("\\.html?$", name, G_REGEX_CASELESS | G_REGEX_RAW, 0);
  const PzInput *input = NULL;
  PzPictureSettings settings = { .paper = PZ_PAPER_A4 };

  if (!is_page && !pz_picture_type_for_name (name, &settings.type))
    return pz_call_misused (call,
                            _ ("Give -o a file whose name ends in .png, .svg, .pdf or .html"));
  if (is_page && with_solution)
    return pz_call_misused (call, _ ("--solution is for pictures, not for a playable page"));
  if (read_settings (call, &settings) != PZ_EXIT_SUCCESS)
    return PZ_EXIT_TROUBLE;

  input = pz_call_read_input (call);
  if (input == NULL || input->sources->len == 0 || !pz_call_spares_input (call, input))
    return PZ_EXIT_TROUBLE;
  return is_page ? write_page (call, input) : render_input (call, input, &settings);
}

const PzCommand pz_render_command = {
  .name = "render",
  .arguments = N_ ("-o OUTPUT FILE…"),
  .summary = N_ ("Draw boards as PNG, SVG or PDF, or write a playable HTML page"),
  .options = options,
  .run = run,
};
