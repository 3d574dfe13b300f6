/* What the readers of lines share: where boards and problems go, and the limits. */
#pragma once

#include "core/kind.h"
#include "core/pack.h"
#include "formats/format.h"
#include "formats/problem.h"

typedef struct PzImport
{
  const char *name;
  const char *rules; /* for every board, as in formats/spelling/rules.h; may be NULL */
  PzPack *pack;
  GPtrArray *problems;                          /* PzProblem */
  gboolean (*starts_format) (const char *line); /* whether any format detects @line */
  const PzFormat *format;                       /* that is being read */
  const PzFormat *first_format;                 /* of the first board */
  PzGrid *last_grid;                            /* which an address may repeat; may be NULL */
  GString *warning;                             /* about the board that is being read */
  guint64 cells_left;
  gboolean past_limit; /* the whole is refused, and the last problem says why */
} PzImport;

/* How many cells a file of @length bytes may hold. One letter of a link stands for twenty, so
 * without this a small file could fill the memory. */
guint64 pz_import_most_cells (gsize length);

/* Refuses the whole if @count boards are too many. */
void pz_import_limit_boards (PzImport *import, guint count);

/* Adds a whole sentence to the warning of the board that is being read. Warnings are interned, so
 * it quotes nothing from the source. */
void pz_import_warn (PzImport *import, const char *sentence);

/* Each of these ends the board that is being read. @puzzle is not shared yet, and @title may
 * be NULL. */
void pz_import_add (PzImport *import, PzPuzzle *puzzle, const char *title);
void pz_import_refuse (PzImport *import, guint line, guint column, const GError *error);

/* A new, empty grid, or NULL if @kind has none of that size. */
PzGrid *pz_import_new_grid (const PzKind *kind, guint width, guint height, GError **error);

/* Sets @error to say that @row, from 0, has @count cells in a grid that is @width wide. */
void pz_import_set_row_error (GError **error, guint row, guint count, guint width);
