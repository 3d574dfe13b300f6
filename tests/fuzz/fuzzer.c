/* The entry for libFuzzer. The program's own name says which target it is. */
#include <stdint.h>

#include "support/fuzz.h"

int LLVMFuzzerInitialize (const int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

static const FuzzTarget *target;

int
LLVMFuzzerInitialize (const int *argc, char ***argv)
{
  g_autofree char *name = g_path_get_basename ((*argv)[0]);

  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  for (target = fuzz_targets; target->name != NULL; target++)
    if (g_str_equal (target->name, name))
      return 0;
  g_error ("There is no target called %s", name);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  fuzz_target_run (target, data, size);
  return 0;
}
