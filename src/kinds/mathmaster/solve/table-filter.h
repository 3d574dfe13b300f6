/* Pruning with tables: rows that a blank's choices rule out are set aside (simple tabular
 * reduction), and so are the faces whose tiles are used up. */
#pragma once

#include "kinds/mathmaster/solve/tables.h"

/* A node of the search. Going back to a copy of it undoes everything since. */
typedef struct
{
  PzFaceSet domain[PZ_MATH_TABLE_BLANKS];
  guint8 is_placed[PZ_MATH_TABLE_BLANKS]; /* it has one face, and that tile is taken */
  guint live_rows[PZ_MATH_MOST_TABLES];   /* these come first in the table */
  int tiles[PZ_FACE_SET_SIZE];            /* how many are left */
  int demand[PZ_FACE_SET_SIZE];           /* how many of those must still be used */
} PzMathTableNode;

typedef struct
{
  PzMathTables *tables;
  guint8 is_stale[PZ_MATH_MOST_TABLES];
  guint takers[PZ_FACE_SET_SIZE]; /* after pruning: how many open blanks may take each face */
  guint64 work;
} PzMathTableFilter;

/* Keeps only the choices in @kept, of which @blank has at least one. */
void pz_math_table_narrow (PzMathTableFilter *filter, PzMathTableNode *node, guint blank,
                           PzFaceSet kept);

/* Prunes until nothing changes. FALSE on a contradiction. No table is stale afterwards. */
gboolean pz_math_table_prune (PzMathTableFilter *filter, PzMathTableNode *node);
