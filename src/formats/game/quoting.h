/* How a syntax spells the characters of a value. */
#pragma once

#include <glib.h>

typedef enum
{
  PZ_QUOTING_WORD, /* a number or a name in code */
  PZ_QUOTING_BACKSLASH,
  PZ_QUOTING_RAW, /* a string that has no escapes */
  PZ_QUOTING_XML,
  PZ_QUOTING_LINE,
  PZ_QUOTING_CSV, /* between double quotes */
} PzQuoting;

/* The character at @cursor, which is before @end and moves past it. Never 0. */
gunichar pz_quoting_next (PzQuoting quoting, const char **cursor, const char *end);

/* Appends @value so that it stays text between two of @quote. With @interpolates, a dollar sign
 * would start code. What @quoting cannot spell becomes a space. */
void pz_quoting_append (GString *text, const char *value, PzQuoting quoting, char quote,
                        gboolean interpolates);
