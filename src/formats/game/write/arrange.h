/* Puts levels in their new order. */
#pragma once

#include "formats/game/write/edits.h"

/* One level of the new file. */
typedef struct
{
  guint slot;      /* the old level that it is, or else that it should follow */
  gboolean is_new; /* so it takes no comments along */
  char *text;
} PzArrangedLevel;

/* Replaces the @slots (PzNode) with @levels (PzArrangedLevel). A level takes along the comments
 * above and beside it. It stays in its own list, or world, unless it has moved past another's. */
void pz_levels_arrange (PzEdits *edits, const GPtrArray *slots, const GArray *levels);
