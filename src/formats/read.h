/* Reads boards in any format. The content decides which, never the file's name. */
#pragma once

#include "formats/file-limit.h"
#include "formats/problem.h"
#include "formats/read-options.h"
#include "formats/registry.h"

/* A new pack of the readable boards, each with an id, or NULL if the whole is refused. What could
 * not be read goes into @problems under @name. @info may be NULL, and is to be cleared. */
PzPack *pz_read_bytes (GBytes *bytes, const char *name, PzReadInfo *info, GPtrArray *problems);

/* The same for what may be large. It takes @bytes, to work in their memory. */
PzPack *pz_read_and_free_bytes (GBytes *bytes, const char *name, const PzReadOptions *options,
                                PzReadInfo *info, GPtrArray *problems);
