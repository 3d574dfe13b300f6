/* A format in which boards are read or written: one row of the table in formats/registry.c. */
#pragma once

#include "core/kind.h"
#include "core/pack.h"

typedef struct PzImport PzImport; /* formats/text/import.h */
typedef struct PzLine PzLine;     /* formats/text/line.h */

/* Any of the functions may be NULL. */
typedef struct
{
  const char *name;   /* as on the command line */
  const PzKind *kind; /* the only one that it holds, or NULL */

  /* Formats that are read by lines, which one text may mix. @read moves @line past what it took. */
  gboolean (*detect) (const char *line);
  void (*read) (PzImport *import, PzLine *line);

  /* It writes either a pack as a whole, or one puzzle after another. */
  GBytes *(*write_pack) (const PzPack *pack, GError **error);
  void (*write) (GString *text, const PzPuzzle *puzzle);
  const char *(*obstacle) (const PzPuzzle *puzzle); /* why it has no room for one, or NULL */
  gboolean needs_blank_line;                        /* between boards */
  gboolean has_titles;
} PzFormat;

static inline gboolean
pz_format_is_writable (const PzFormat *format)
{
  return format->write_pack != NULL || format->write != NULL;
}
