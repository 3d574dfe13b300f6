/* Turns a text into a tree. Nothing in it is ever evaluated. */
#pragma once

#include "formats/game/tree.h"

/* A new tree, which may have a fault. It borrows @text and @separator, which may be NULL. */
PzTree *pz_syntax_parse (const char *text, gsize length, PzSyntax syntax, const char *separator);

static inline gboolean
pz_syntax_is_lines (PzSyntax syntax)
{
  return syntax >= PZ_SYNTAX_GRIDS;
}

/* Whether a level is some lines, with notes above them. */
static inline gboolean
pz_syntax_has_blocks (PzSyntax syntax)
{
  return syntax == PZ_SYNTAX_GRIDS || syntax == PZ_SYNTAX_TUPLES;
}
