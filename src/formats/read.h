/* Reads boards in any format. The content decides which, never the file's name. */
#pragma once

#include "core/pack.h"
#include "formats/problem.h"

#define PZ_MAX_FILE_SIZE ((gsize) 64 * 1024 * 1024)

typedef enum
{
  PZ_FORMAT_JSON,
  PZ_FORMAT_TEXT,
  PZ_FORMAT_PUZZLINK,
  PZ_FORMAT_PZPRV3,
  PZ_FORMAT_TATHAM,
  PZ_N_FORMATS,
} PzFormat;

/* A new pack of the readable boards, each with an id, or NULL if the whole is refused. What could
 * not be read goes into @problems under @name. @format may be NULL. */
PzPack *pz_read_bytes (GBytes *bytes, const char *name, PzFormat *format, GPtrArray *problems);
