/* What must hold for any input. libFuzzer searches for one that breaks it, and a test replays the
 * corpus. */
#pragma once

#include <glib.h>

typedef struct
{
  const char *name;   /* also of its folder in the corpus */
  const char *prefix; /* put before each input, so that it reaches this target's reader */
} FuzzTarget;

/* One for each reader, then a row of zeros. */
extern const FuzzTarget fuzz_targets[];

/* Reads @data, and asserts that a refusal is explained and that every board survives every format
 * that holds it. Returns how many boards it read. */
guint fuzz_target_run (const FuzzTarget *target, const guint8 *data, gsize size);
