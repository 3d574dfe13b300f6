/* What is still open of a board with a tray, as a table for each equation: every way to fill in its
 * blanks. The faces in the tray and the open blanks are numbered from 0. */
#pragma once

#include "kinds/mathmaster/solve/face-set.h"
#include "kinds/mathmaster/solve/state.h"

#define PZ_MATH_TABLE_BLANKS 160
#define PZ_MATH_MOST_TABLES 160
#define PZ_MATH_TABLE_COLUMNS 8

/* A face for each column. */
typedef struct
{
  guint8 faces[PZ_MATH_TABLE_COLUMNS];
} PzMathRow;

typedef struct
{
  guint n_columns;
  guint blanks[PZ_MATH_TABLE_COLUMNS];
  GArray *rows;   /* PzMathRow, which a search may shuffle */
  guint failures; /* how often it has been at a dead end */
} PzMathTable;

typedef struct
{
  guint n_faces;
  PzToken faces[PZ_FACE_SET_SIZE];
  guint n_blanks;
  PzMathBlank blanks[PZ_MATH_TABLE_BLANKS]; /* their equations are indices of tables */
  guint n_tables;
  PzMathTable tables[PZ_MATH_MOST_TABLES];
} PzMathTables;

/* @state has a tray and no stale equation, and only its work changes. NULL if there are too many
 * faces, blanks or rows, or the work reaches @most_work. */
PzMathTables *pz_math_tables_new (PzMathState *state, guint64 most_work, GCancellable *cancellable);
void pz_math_tables_free (PzMathTables *tables);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzMathTables, pz_math_tables_free)
