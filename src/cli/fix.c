#include <glib/gi18n.h>

#include "batch/repair.h"
#include "cli/command.h"

/* A single pack may be mended in place, because all of it is written back. */
static gboolean
is_one_pack (const PzInput *input)
{
  return input->files->len == 1 && input->sources->len == 1
         && pz_input_source (input, 0)->info.format == &pz_json_format
         && !pz_input_source (input, 0)->pack->bare;
}

static void
say_summary (const PzPack *before, const PzPack *after)
{
  guint repaired = 0;

  for (guint i = 0; i < pz_pack_size (before); i++)
    repaired += pz_pack_board (before, i) != pz_pack_board (after, i);
  pz_terminal_say (PZ_EMPHASIS_PLAIN, NULL,
                   ngettext ("Repaired %u board.", "Repaired %u boards.", repaired), repaired);
}

static PzExit
run (PzCall *call)
{
  const PzInput *input = pz_call_read_input (call);
  g_autoptr (PzPack) pack = NULL;
  g_autoptr (PzOutcome) outcome = NULL;
  g_autoptr (GError) error = NULL;
  PzExit status;

  if (input == NULL || input->sources->len == 0
      || (!is_one_pack (input) && !pz_call_spares_input (call, input)))
    return PZ_EXIT_TROUBLE;

  pack = pz_input_merge (input);
  outcome = pz_repair (pack, &call->parallel, &error);
  if (outcome == NULL || !pz_call_write_pack (call, outcome->pack, &error))
    return pz_call_fail (error);

  status = pz_call_say_remarks (call, outcome, _ ("Not fixed"));
  say_summary (pack, outcome->pack);
  return MAX (status, pz_input_status (input));
}

const PzCommand pz_fix_command = {
  .name = "fix",
  .arguments = N_ ("FILE…"),
  .summary = N_ ("Repair the rejected boards, and say what changed"),
  .run = run,
};
