/* Text, a line at a time. */
#pragma once

#include <glib.h>

/* A place among lines that it does not own. Copy it to look ahead. */
typedef struct PzLine
{
  const char *text; /* without its line end and trailing spaces; NULL past the last line */
  guint number;     /* from 1 */
  const char *end;  /* of all the lines */
} PzLine;

/* Cuts valid UTF-8, with room for one more byte, into lines where it stands, and returns the first.
 * Spaces that only look ordinary become ordinary, and invisible characters go. A line
 * break in a quoted field of words stays inside its line, as RFC 4180 allows. */
PzLine pz_lines_cut (char *text, gsize length);

void pz_line_advance (PzLine *line);

/* The column of @at in @line, in characters from 1. */
guint pz_line_column (const PzLine *line, const char *at);

/* What follows @word, in any letter case, at the start of @text; NULL if it is not there. */
const char *pz_skip_word (const char *text, const char *word);

const char *pz_skip_blanks (const char *text);

/* Reads the digits at @cursor and moves past them. Too many give G_MAXUINT. */
gboolean pz_scan_number (const char **cursor, guint *number);
