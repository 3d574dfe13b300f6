/* The formats in which boards are read and written. */
#pragma once

#include <glib.h>

typedef enum
{
  PZ_FORMAT_JSON,
  PZ_FORMAT_TEXT,
  PZ_FORMAT_PUZZLINK,
  PZ_FORMAT_PZPRV3,
  PZ_FORMAT_TATHAM,
  PZ_N_FORMATS,
} PzFormat;

/* As on the command line. */
const char *pz_format_name (PzFormat format);

/* Finds the format called @name in any letter case. */
gboolean pz_format_find (const char *name, PzFormat *format);
