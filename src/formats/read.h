/* Reads boards in any format. The content decides which, never the file's name. */
#pragma once

#include "core/pack.h"
#include "formats/format.h"
#include "formats/problem.h"

#define PZ_MAX_FILE_MEBIBYTES 64U
#define PZ_MAX_FILE_SIZE ((gsize) PZ_MAX_FILE_MEBIBYTES * 1024 * 1024)

/* A new pack of the readable boards, each with an id, or NULL if the whole is refused. What could
 * not be read goes into @problems under @name. @format may be NULL. */
PzPack *pz_read_bytes (GBytes *bytes, const char *name, PzFormat *format, GPtrArray *problems);

/* The same for what may be large. It takes @bytes, to work in their memory, and shares the boards
 * of a JSON pack among @jobs threads; 0 for one on each core. */
PzPack *pz_read_and_free_bytes (GBytes *bytes, const char *name, guint jobs, PzFormat *format,
                                GPtrArray *problems);
