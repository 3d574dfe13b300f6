/* Where a command's result goes: to standard output as it comes, or into a file all at once. */
#pragma once

#include <gio/gio.h>

#include "cli/terminal.h"
#include "formats/spool.h"

typedef struct
{
  GFile *file;   /* NULL for standard output */
  PzSpool spool; /* what has not been written yet */
  gboolean is_terminal;
  gboolean has_colour;
  int failure; /* the errno of the first write that failed */
} PzOutput;

/* @path is NULL or "-" for standard output. */
PzOutput pz_output_open (const char *path);
void pz_output_clear (PzOutput *output);

/* Adds harmless text to the present line. */
void pz_output_print (PzOutput *output, PzEmphasis style, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
void pz_output_end_line (PzOutput *output);

/* Passes the text on to standard output, or sets it aside for the file. */
void pz_output_flush (PzOutput *output);

/* Ends the output with what its spool holds; or with @contents, for a command that prints nothing.
 */
gboolean pz_output_finish (PzOutput *output, GError **error);
gboolean pz_output_finish_with (PzOutput *output, GBytes *contents, GError **error);
