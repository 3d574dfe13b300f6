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
} PzAkariRun;

typedef struct
{
  PzAkariRun *runs[2]; /* of a white cell: across, then down */
  PzCell beside[4];    /* a wall's white sides, or the clues beside a white cell */
  guint n_beside;
  int lacking;   /* of a clue: the bulbs that it still needs; negative if it has too many */
  int free;      /* of a clue: its undecided sides */
  guint written; /* of a decided cell: its place among the marks */
} PzPencilCell;

typedef struct
{
  PzCell cell;
  /* The clue that forces it, the dark cell that needs its bulb, the bulb that lights it, or
   * PZ_CELL_NONE where the pencil marks were simply told. */
  PzCell cause;
} PzAkariMark;

/* Others may read it, but change it only through the functions below. */
typedef struct
{
  PzGrid *position; /* a cell is white while undecided; a lit one is PZ_AKARI_NO_BULB */
  PzPencilCell *cells;
  PzAkariRun *runs;
  PzAkariMark *marks; /* in the order of writing */
  guint n_marks;
  guint n_bulbs;
  guint n_white;
  PzCell broken; /* after a contradiction: the clue or the dark cell that cannot be satisfied */
  guint64 work;  /* how many marks were ever written, for budgets */
  gboolean clues_only; /* may be set by others, to follow marks without the only-source technique */
} PzPencilMarks;

PzPencilMarks *pz_pencil_marks_new (const PzGrid *grid);
void pz_pencil_marks_free (PzPencilMarks *pencil);

/* Starts afresh on @grid, which has the same walls as before and any clues. */
void pz_pencil_marks_restart (PzPencilMarks *pencil, const PzGrid *grid);

/* The first puts @clue on a plain @wall, and writes all that the easy techniques then force. The
 * second makes it plain again, once those marks are rubbed out. */
void pz_pencil_marks_add_clue (PzPencilMarks *pencil, PzCell wall, PzToken clue);
void pz_pencil_marks_remove_clue (PzPencilMarks *pencil, PzCell wall);

/* Writes PZ_AKARI_BULB or PZ_AKARI_NO_BULB in an undecided cell. A bulb rules out what it lights.
 */
void pz_pencil_marks_write (PzPencilMarks *pencil, PzCell cell, PzToken token, PzCell cause);

/* Rubs out all but the first @n_marks marks. */
void pz_pencil_marks_erase (PzPencilMarks *pencil, guint n_marks);

/* Writes all that the easy techniques make of the marks from @since on, nearest consequences first.
 * These three return FALSE at a contradiction, and leave the marks that led to it. */
gboolean pz_pencil_marks_follow (PzPencilMarks *pencil, guint since);

/* The same for the whole board. */
gboolean pz_pencil_marks_settle (PzPencilMarks *pencil);

/* Writes @token in an undecided cell, and follows it. */
gboolean pz_pencil_marks_try (PzPencilMarks *pencil, PzCell cell, PzToken token);

/* A clue or a dark cell that the marks from @since on leave short of places, or PZ_CELL_NONE. */
PzCell pz_pencil_marks_find_unmet (const PzPencilMarks *pencil, guint since);

/* The first undecided cell that can light @cell, or PZ_CELL_NONE. */
PzCell pz_pencil_marks_first_source (const PzPencilMarks *pencil, PzCell cell);

/* Appends the cells whose @token lets a clue or a dark cell force a move, or breaks it: the clue's
 * sides, or the cell's runs. */
void pz_pencil_marks_list_around (const PzPencilMarks *pencil, PzCell cause, PzToken token,
                                  GArray *cells);

static inline PzToken
pz_pencil_marks_token (const PzPencilMarks *pencil, PzCell cell)
{
  return pencil->position->cells[cell];
}

static inline gboolean
pz_pencil_marks_is_open (const PzPencilMarks *pencil, PzCell cell)
{
  return pz_pencil_marks_token (pencil, cell) == PZ_AKARI_WHITE;
}

static inline gboolean
pz_pencil_marks_is_clue (const PzPencilMarks *pencil, PzCell cell)
{
  return pz_akari_is_clue (pz_pencil_marks_token (pencil, cell));
}

static inline gboolean
pz_pencil_marks_is_dark (const PzPencilMarks *pencil, PzCell cell)
{
  PzAkariRun *const *runs = pencil->cells[cell].runs;

  return runs[0] != NULL && !runs[0]->lit && !runs[1]->lit;
}

/* How many undecided cells can light the white @cell. */
static inline guint
pz_pencil_marks_count_sources (const PzPencilMarks *pencil, PzCell cell)
{
  PzAkariRun *const *runs = pencil->cells[cell].runs;

  return runs[0]->open + runs[1]->open - pz_pencil_marks_is_open (pencil, cell);
}

static inline guint
pz_pencil_marks_count_open (const PzPencilMarks *pencil)
{
  return pencil->n_white - pencil->n_marks;
}

/* What @clue forces on all its free sides, or PZ_AKARI_WHITE if it leaves a choice. */
static inline PzToken
pz_pencil_marks_clue_forces (const PzPencilMarks *pencil, PzCell clue)
{
  const PzPencilCell *square = &pencil->cells[clue];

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

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzPencilMarks, pz_pencil_marks_free)
