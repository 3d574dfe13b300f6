#include "cli/sample.h"

#include "batch/write-back.h"
#include "cli/read-options.h"
#include "formats/file.h"
#include "formats/game/infer.h"
#include "formats/game/write.h"

static PzMapping *
guess_mapping (const PzInput *input)
{
  g_autoptr (GBytes) bytes =
      input->files->len > 0 ? pz_file_load (g_ptr_array_index (input->files, 0), NULL, NULL, NULL)
                            : NULL;
  g_autoptr (PzInference) inference =
      bytes != NULL ? pz_game_infer (bytes, input->options.encoding) : NULL;

  return inference != NULL && inference->mappings->len > 0
             ? g_ptr_array_steal_index (inference->mappings, 0)
             : NULL;
}

PzMapping *
pz_call_take_sample (const PzCall *call, const char *path, PzMapping **guess)
{
  g_autoptr (PzInput) input = pz_input_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (PzMapping) mapping = NULL;
  PzMapping *shape = NULL;

  if (!pz_read_options_get (&input->options, &error))
    {
      pz_call_misused (call, "%s", error->message);
      return NULL;
    }
  input->options.mapping = pz_read_options_mapping ();
  pz_input_add_paths (input, (const char *const[]){ path, NULL });
  pz_call_say_problems (input->problems, 0);
  if (input->sources->len == 0 && guess != NULL)
    *guess = guess_mapping (input);
  if (input->sources->len == 0 || !pz_call_spares_input (call, input))
    return NULL;

  mapping = pz_source_find_mapping (pz_input_source (input, 0), &input->options, &bytes, &error);
  shape = mapping != NULL ? pz_game_take_sample (bytes, mapping, &error) : NULL;
  if (shape != NULL)
    return shape;
  g_prefix_error (&error, "%s: ", pz_input_source (input, 0)->name);
  pz_call_fail (error);
  return NULL;
}
