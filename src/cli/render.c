#include <glib/gi18n.h>

#include "batch/illustrate.h"
#include "cli/command.h"

static gboolean with_solution;
static char *paper_name;

static const GOptionEntry options[] = {
  { "solution", 0, 0, G_OPTION_ARG_NONE, &with_solution,
    N_ ("Draw the answers; a PDF of several boards has them after the puzzles") },
  { "paper", 0, 0, G_OPTION_ARG_FILENAME, &paper_name,
    N_ ("The pages of a PDF: a4 (default) or letter"), N_ ("SIZE") },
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
run (PzCall *call)
{
  g_autofree char *name =
      call->output.file != NULL ? g_file_get_basename (call->output.file) : NULL;
  const PzInput *input = NULL;
  PzPictureSettings settings = { .paper = PZ_PAPER_A4 };

  if (name == NULL || !pz_picture_type_for_name (name, &settings.type))
    return pz_call_misused (call, _ ("Give -o a file whose name ends in .png, .svg or .pdf"));
  if (paper_name != NULL && g_ascii_strcasecmp (paper_name, "letter") == 0)
    settings.paper = PZ_PAPER_LETTER;
  else if (paper_name != NULL && g_ascii_strcasecmp (paper_name, "a4") != 0)
    return pz_call_misused (call, _ ("--paper needs a4 or letter"));

  input = pz_call_read_input (call);
  if (input == NULL || input->sources->len == 0 || !pz_call_spares_input (call, input))
    return PZ_EXIT_TROUBLE;
  return render_input (call, input, &settings);
}

const PzCommand pz_render_command = {
  .name = "render",
  .arguments = N_ ("-o PICTURE FILE…"),
  .summary = N_ ("Draw boards as PNG, SVG or PDF"),
  .options = options,
  .run = run,
};
