#include <glib/gi18n.h>

#include "cli/sample.h"
#include "formats/game/mapping-json.h"

static PzExit
run (PzCall *call)
{
  g_autoptr (PzMapping) mapping = NULL;
  g_autoptr (PzMapping) guess = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;
  char *json;

  if (call->arguments[0] == NULL || call->arguments[1] != NULL)
    return pz_call_misused (call, _ ("Name one of a game’s level files, or their folder"));
  mapping = pz_call_take_sample (call, call->arguments[0], &guess);
  if (mapping == NULL && guess == NULL)
    return PZ_EXIT_TROUBLE;
  if (mapping == NULL)
    pz_terminal_say (PZ_EMPHASIS_WARNING, _ ("Warning"),
                     _ ("This mapping is only a guess to start from."));

  json = pz_mapping_to_json (mapping != NULL ? mapping : guess);
  bytes = g_bytes_new_take (json, strlen (json));
  if (!pz_output_finish_with (&call->output, bytes, &error))
    return pz_call_fail (error);
  return mapping != NULL ? PZ_EXIT_SUCCESS : PZ_EXIT_TROUBLE;
}

const PzCommand pz_mapping_command = {
  .name = "mapping",
  .arguments = N_ ("FILE"),
  .summary = N_ ("Print how a game’s level file is read, for --mapping"),
  .run = run,
};
