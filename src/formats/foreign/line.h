/* Foreign text, a line at a time. */
#pragma once

#include <glib.h>

/* A place among lines that it does not own. Copy it to look ahead. */
typedef struct
{
  const char *text; /* without its line end and trailing spaces; NULL past the last line */
  guint number;     /* from 1 */
  const char *end;  /* of all the lines */
} PzLine;

/* Cuts valid UTF-8 into lines and sets @first to the first. Spaces that only look ordinary become
 * ordinary, and invisible characters go. Returns the new memory in which the lines live. */
char *pz_lines_cut (const char *text, gsize length, PzLine *first);

void pz_line_advance (PzLine *line);

/* The column of @at in @line, in characters from 1. */
guint pz_line_column (const PzLine *line, const char *at);

/* What follows @word, in any letter case, at the start of @text; NULL if it is not there. */
const char *pz_skip_word (const char *text, const char *word);

const char *pz_skip_blanks (const char *text);

/* Reads the digits at @cursor and moves past them. Too many give G_MAXUINT. */
gboolean pz_scan_number (const char **cursor, guint *number);

/* A new copy of so many bytes of @text, cut short if they would swamp a message. */
char *pz_excerpt (const char *text, gsize length);
