#include "batch/export.h"

#include <glib/gi18n.h>

#include "batch/export-files.h"
#include "cli/command.h"

static gboolean split;

static const GOptionEntry options[] = {
  { "split", 0, 0, G_OPTION_ARG_NONE, &split,
    N_ ("Write a file for each board into the folder given by -o") },
  G_OPTION_ENTRY_NULL,
};

static PzExit
export_input (PzCall *call, const PzInput *input)
{
  g_autoptr (PzPack) pack = pz_input_merge (input);
  g_autoptr (GError) error = NULL;
  g_autoptr (PzOutcome) outcome = pz_export (pack, &call->batch, &error);
  PzExit status;

  if (outcome == NULL)
    return pz_call_fail (error);

  status = pz_call_say_remarks (outcome, _ ("Left out"));
  if (split ? !pz_export_write_split (outcome->pack, call->output.file, input->files, NULL, &error)
            : !pz_call_write_pack (call, outcome->pack, &error))
    return pz_call_fail (error);

  pz_terminal_say (
      PZ_STYLE_PLAIN, NULL,
      ngettext ("Exported %u of %u board.", "Exported %u of %u boards.", pz_pack_size (pack)),
      pz_pack_size (outcome->pack), pz_pack_size (pack));
  return MAX (status, pz_input_status (input));
}

static PzExit
run (PzCall *call)
{
  g_autoptr (PzInput) input = NULL;

  if (split && call->output.file == NULL)
    return pz_call_misused (call, _ ("--split needs a folder: give it with -o"));

  input = pz_call_read_input (call);
  if (input == NULL || input->sources->len == 0 || !pz_call_spares_input (call, input))
    return PZ_EXIT_TROUBLE;
  return export_input (call, input);
}

const PzCommand pz_export_command = {
  .name = "export",
  .arguments = N_ ("FILE…"),
  .summary = N_ ("Write the approved boards, and name the others"),
  .options = options,
  .run = run,
};
