/* Akari: bulbs light their row and column as far as the next wall. */
#pragma once

#include "core/fix.h"
#include "core/kind.h"
#include "core/path.h"

#define PZ_AKARI_MAX_SIDE 128
#define PZ_AKARI_MAX_CLUE 4
#define PZ_AKARI_NO_PAR (-1)

enum
{
  PZ_AKARI_WHITE = PZ_TOKEN_EMPTY,
  PZ_AKARI_BULB,    /* only in a solution or a position */
  PZ_AKARI_NO_BULB, /* only in a position: a white cell that is ruled out */
  PZ_AKARI_WALL,
  PZ_AKARI_CLUE_0, /* and the four after it */
};

typedef enum
{
  PZ_AKARI_GOAL_PAR,
  PZ_AKARI_GOAL_UNIQUE,
  PZ_AKARI_N_GOALS,
} PzAkariGoal;

typedef struct
{
  PzPuzzle puzzle;
  PzAkariGoal goal;
  int stated_par; /* a claim to check, or PZ_AKARI_NO_PAR */
} PzAkari;

extern const PzKind pz_akari_kind;

/* As in JSON, then NULL. */
extern const char *const pz_akari_goal_names[];

static inline const PzAkari *
pz_akari (const PzPuzzle *puzzle)
{
  g_assert (puzzle->kind == &pz_akari_kind);
  return (const PzAkari *) puzzle;
}

/* For a puzzle that is not shared yet. */
static inline PzAkari *
pz_akari_writable (PzPuzzle *puzzle)
{
  return (PzAkari *) pz_akari (puzzle);
}

/* Numbered or not. */
static inline gboolean
pz_akari_is_wall (PzToken token)
{
  return token >= PZ_AKARI_WALL;
}

static inline gboolean
pz_akari_is_clue (PzToken token)
{
  return token >= PZ_AKARI_CLUE_0;
}

static inline PzToken
pz_akari_clue (guint bulbs)
{
  return (PzToken) (PZ_AKARI_CLUE_0 + bulbs);
}

static inline guint
pz_akari_clue_value (PzToken clue)
{
  return clue - PZ_AKARI_CLUE_0;
}

/* How many of the up to four cells beside @cell hold @token. */
static inline guint
pz_akari_count_beside (const PzGrid *grid, PzCell cell, PzToken token)
{
  const guint column = pz_grid_column (grid, cell);

  return (cell >= grid->width && grid->cells[cell - grid->width] == token)
         + (column > 0 && grid->cells[cell - 1] == token)
         + (column + 1 < grid->width && grid->cells[cell + 1] == token)
         + (cell + grid->width < pz_grid_area (grid) && grid->cells[cell + grid->width] == token);
}

/* Fills @sides with the cells beside @cell that are not walls, and returns how many they are. */
guint pz_akari_white_sides (const PzGrid *grid, PzCell cell, PzCell sides[4]);
