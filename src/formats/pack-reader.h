#pragma once

#include "core/pack.h"
#include "formats/problem.h"

/* Reads a pack, a bare board or an array of boards from valid UTF-8, which need not end in a NUL.
 * Returns NULL if the whole is refused. Ids may still be missing. */
PzPack *pz_pack_read_json (const char *text, gsize length, const char *name, guint jobs,
                           const char *rules, GPtrArray *problems);
