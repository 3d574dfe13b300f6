/* Words that every message needs. */
#pragma once

#include "core/grid.h"

/* A new, translated "row 3, column 4". */
char *pz_text_place (const PzGrid *grid, PzCell cell);

/* A new, translated "a, b and c" from an array of strings. Past @most, the rest are counted. */
char *pz_text_list (const GPtrArray *words, guint most);

/* A new copy of so many bytes of @text, cut short at a line end or where they are too long for a
 * message. */
char *pz_excerpt (const char *text, gsize length);

/* As strcmp(), but numbers count by their value: "level2" comes before "level10". It is the same in
 * every locale, which GLib's order of file names is not. */
int pz_text_compare_naturally (const char *a, const char *b);

/* Puts a copy of @text, which may be NULL, in place of what @slot held. */
void pz_text_replace (char **slot, const char *text);

static inline gboolean
pz_text_is_empty (const char *text)
{
  return text == NULL || text[0] == '\0';
}
