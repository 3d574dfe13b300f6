/* Text for people. It is always UTF-8, and whatever could steer a terminal is shown instead of
 * obeyed, so no title, id or file name becomes an escape code. */
#pragma once

#include <glib.h>
#include <stdio.h>

typedef enum
{
  PZ_EMPHASIS_PLAIN,
  PZ_EMPHASIS_STRONG,
  PZ_EMPHASIS_FAINT,
  PZ_EMPHASIS_GOOD,
  PZ_EMPHASIS_WARNING,
  PZ_EMPHASIS_ERROR,
} PzEmphasis;

/* Whether @stream is a terminal that takes colours, and the user has not set NO_COLOR. */
gboolean pz_terminal_has_colour (FILE *stream);

/* Appends @text, made harmless; a line break in it is shown as an escape too. */
void pz_terminal_append (GString *line, PzEmphasis style, const char *text);

/* A line on standard error, with @label in @style before it unless that is NULL. */
void pz_terminal_say (PzEmphasis style, const char *label, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* A PzCountFunc that draws a bar on standard error, if that is a terminal. */
void pz_terminal_show_progress (guint done, guint total, gpointer unused);

/* Takes the bar away, to make room for other text. */
void pz_terminal_hide_progress (void);
