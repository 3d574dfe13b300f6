/* What the readers of foreign formats share: where boards and problems go, and the limits. */
#pragma once

#include "core/kind.h"
#include "core/pack.h"
#include "formats/format.h"
#include "formats/problem.h"

typedef struct
{
  const char *name;
  PzPack *pack;
  GPtrArray *problems; /* PzProblem */
  PzFormat format;     /* of the first board */
  GString *warning;    /* about the board that is being read */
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

/* Each of these ends the board that is being read. @title may be NULL. */
void pz_import_add (PzImport *import, PzFormat format, const PzPuzzle *puzzle, const char *title);
void pz_import_refuse (PzImport *import, guint line, guint column, const GError *error);

/* Adds an Akari board with the goal `unique`, which is all that the other Akari programs know. */
void pz_import_add_classic (PzImport *import, PzFormat format, const PzGrid *grid);

/* A new, empty grid, or NULL if @kind has none of that size. */
PzGrid *pz_import_new_grid (const PzKind *kind, guint width, guint height, GError **error);

/* Sets @error to say that so many bytes of @text are no cell of @kind. */
void pz_import_set_cell_error (GError **error, const PzKind *kind, const char *text, gsize length);

/* Sets @error to say that @text holds the puzzle named by so many of its bytes, and not Akari. */
void pz_import_set_other_puzzle_error (GError **error, const char *text, gsize length);

/* Sets @error to say that @row, from 0, has @count cells in a grid that is @width wide. */
void pz_import_set_row_error (GError **error, guint row, guint count, guint width);
