/* Ids or titles from a pattern. The pattern is the first of them: its last number counts up, and
 * keeps its width, so "w1-01" is followed by "w1-02". One without a number gains one. */
#pragma once

#include "editor/document.h"

typedef struct
{
  const char *pattern;
  gboolean titles; /* else ids */
} PzNumberPattern;

/* A new text for the board at @index, counted from 0. */
char *pz_number_pattern_spell (const PzNumberPattern *numbering, guint index);

/* Borrowed: the id of a board that is not chosen, which a chosen one would get too; or NULL. */
const char *pz_number_pattern_find_clash (const PzNumberPattern *numbering, PzDocument *document);

/* Numbers the chosen boards, as one step. */
void pz_number_pattern_apply (const PzNumberPattern *numbering, PzDocument *document);
