/* What a person has pencilled in so far, with the reason for each mark and a way to rub marks out.
 * It knows the two easy techniques. Everything that solves without CaDiCaL is built on it. */
#pragma once

#include "kinds/akari/puzzle.h"

/* A run of white cells from wall to wall. */
typedef struct
{
  PzCell first;
  PzCell end; /* one stride past the last */
  guint stride;
  guint open; /* how many of its cells are undecided */
  gboolean lit;
} PzCorridor;

typedef struct
{
  PzCorridor *corridors[2]; /* of a white cell: across, then down */
  PzCell beside[4];         /* a wall's white sides, or the clues beside a white cell */
  guint n_beside;
  int lacking;   /* of a clue: the bulbs that it still needs; negative if it has too many */
  int free;      /* of a clue: its undecided sides */
  guint written; /* of a decided cell: its place among the marks */
} PzSquare;

typedef struct
{
  PzCell cell;
  /* The clue that forces it, the dark cell that needs its bulb, the bulb that lights it, or
   * PZ_CELL_NONE where the notebook was simply told. */
  PzCell cause;
} PzMark;

/* Others may read it, but change it only through the functions below. */
typedef struct
{
  PzGrid *position; /* a cell is white while undecided; a lit one is PZ_AKARI_NO_BULB */
  PzSquare *squares;
  PzCorridor *corridors;
  PzMark *marks; /* in the order of writing */
  guint n_marks;
  guint n_bulbs;
  guint n_white;
  PzCell broken; /* after a contradiction: the clue or the dark cell that cannot be satisfied */
  guint64 work;  /* how many marks were ever written, for budgets */
} PzNotebook;

PzNotebook *pz_notebook_new (const PzGrid *grid);
void pz_notebook_free (PzNotebook *notebook);

/* Starts afresh on @grid, which has the same walls as before and any clues. */
void pz_notebook_restart (PzNotebook *notebook, const PzGrid *grid);

/* Writes PZ_AKARI_BULB or PZ_AKARI_NO_BULB in an undecided cell. A bulb rules out what it lights.
 */
void pz_notebook_write (PzNotebook *notebook, PzCell cell, PzToken token, PzCell cause);

/* Rubs out all but the first @n_marks marks. */
void pz_notebook_rub_out (PzNotebook *notebook, guint n_marks);

/* Writes all that the easy techniques make of the marks from @since on, nearest consequences first.
 * These three return FALSE at a contradiction, and leave the marks that led to it. */
gboolean pz_notebook_follow (PzNotebook *notebook, guint since);

/* The same for the whole board. */
gboolean pz_notebook_settle (PzNotebook *notebook);

/* Writes @token in an undecided cell, and follows it. */
gboolean pz_notebook_try (PzNotebook *notebook, PzCell cell, PzToken token);

/* A clue or a dark cell that the marks from @since on leave short of places, or PZ_CELL_NONE. */
PzCell pz_notebook_find_starved (const PzNotebook *notebook, guint since);

/* The first undecided cell that can light @cell, or PZ_CELL_NONE. */
PzCell pz_notebook_first_source (const PzNotebook *notebook, PzCell cell);

/* Appends the cells whose @token lets a clue or a dark cell force a move, or breaks it: the clue's
 * sides, or the cell's corridors. */
void pz_notebook_list_around (const PzNotebook *notebook, PzCell cause, PzToken token,
                              GArray *cells);

static inline PzToken
pz_notebook_token (const PzNotebook *notebook, PzCell cell)
{
  return notebook->position->cells[cell];
}

static inline gboolean
pz_notebook_is_open (const PzNotebook *notebook, PzCell cell)
{
  return pz_notebook_token (notebook, cell) == PZ_AKARI_WHITE;
}

static inline gboolean
pz_notebook_is_clue (const PzNotebook *notebook, PzCell cell)
{
  return pz_akari_is_clue (pz_notebook_token (notebook, cell));
}

static inline gboolean
pz_notebook_is_dark (const PzNotebook *notebook, PzCell cell)
{
  PzCorridor *const *corridors = notebook->squares[cell].corridors;

  return corridors[0] != NULL && !corridors[0]->lit && !corridors[1]->lit;
}

/* How many undecided cells can light the white @cell. */
static inline guint
pz_notebook_count_sources (const PzNotebook *notebook, PzCell cell)
{
  PzCorridor *const *corridors = notebook->squares[cell].corridors;

  return corridors[0]->open + corridors[1]->open - pz_notebook_is_open (notebook, cell);
}

static inline guint
pz_notebook_count_open (const PzNotebook *notebook)
{
  return notebook->n_white - notebook->n_marks;
}

/* What @clue forces on all its free sides, or PZ_AKARI_WHITE if it leaves a choice. */
static inline PzToken
pz_notebook_clue_forces (const PzNotebook *notebook, PzCell clue)
{
  const PzSquare *square = &notebook->squares[clue];

  if (square->free > 0 && square->lacking == 0)
    return PZ_AKARI_NO_BULB;
  return square->free > 0 && square->lacking == square->free ? PZ_AKARI_BULB : PZ_AKARI_WHITE;
}

/* Of PZ_AKARI_BULB and PZ_AKARI_NO_BULB, the one that @token is not. */
static inline PzToken
pz_akari_opposite (PzToken token)
{
  return token == PZ_AKARI_BULB ? PZ_AKARI_NO_BULB : PZ_AKARI_BULB;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzNotebook, pz_notebook_free)
