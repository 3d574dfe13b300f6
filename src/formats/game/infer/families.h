/* Finds the values of a tree that could hold a grid, and the levels that they would belong to. */
#pragma once

#include "formats/game/tree.h"

/* It owns its members. */
typedef struct
{
  char *levels;     /* a path */
  GPtrArray *paths; /* from one of them to each such value */
} PzFamily;

/* A new array of PzFamily. */
GPtrArray *pz_families_find (PzTree *tree);

/* Whether @node could be the code of the cell that its name counts up to, as in {"17": 2}. */
gboolean pz_node_is_indexed (const PzNode *node);

/* Whether @node could be one cell with its coordinates. */
gboolean pz_node_is_entry (const PzNode *node);
