/* What each line of a text of grids is. */
#pragma once

#include "formats/game/syntax/lines.h"

typedef enum
{
  PZ_LINE_ROLE_BLANK,
  PZ_LINE_ROLE_ROW,
  PZ_LINE_ROLE_HEAD,   /* a few numbers, such as the size */
  PZ_LINE_ROLE_LIST,   /* numbers beside a grid of equations */
  PZ_LINE_ROLE_NOTE,   /* words */
  PZ_LINE_ROLE_BORDER, /* of a table */
} PzLineRole;

/* A new array with the role of each of @lines. In doubt a line is a row, so that a slip in a grid
 * is refused and does not cut it in two. */
PzLineRole *pz_line_roles_find (const PzTree *tree, const GArray *lines);
