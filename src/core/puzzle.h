/* What a player is given and a check judges: a board without its name. */
#pragma once

#include "core/grid.h"

typedef struct PzKind PzKind;

/* A stored solution that cannot be laid over its grid, kept so that Save loses nothing. Both are
 * GRefString, or NULL where there is none. */
typedef struct
{
  char *json;
  char *reason;
} PzUnreadSolution;

/* The first member of each kind's own struct. Reference-counted. Whoever makes or copies a puzzle
 * may fill it in; once shared it never changes, so a worker needs no lock. */
typedef struct PzPuzzle
{
  const PzKind *kind;
  PzGrid *grid;
  PzGrid *solution;                 /* a claim to check, of the grid's size; may be NULL */
  PzUnreadSolution unread_solution; /* only in place of @solution */
} PzPuzzle;

/* A puzzle with the kind's default rules. It takes its own reference to @grid. */
PzPuzzle *pz_puzzle_new (const PzKind *kind, const PzGrid *grid);

/* An unshared puzzle to change. Its grids are still shared: swap them with pz_grid_replace(). */
PzPuzzle *pz_puzzle_copy (const PzPuzzle *puzzle);

/* Stores @solution, which may be NULL, in an unshared @puzzle, in place of any unread solution too.
 */
void pz_puzzle_set_solution (PzPuzzle *puzzle, const PzGrid *solution);

/* @puzzle under one of its kind's symmetries, stored claims included. */
PzPuzzle *pz_puzzle_turn (const PzPuzzle *puzzle, PzTurn turn);

PzPuzzle *pz_puzzle_ref (const PzPuzzle *puzzle);
void pz_puzzle_unref (PzPuzzle *puzzle);
gboolean pz_puzzle_equal (const PzPuzzle *a, const PzPuzzle *b);

/* See PzKind's target. */
const char *pz_puzzle_target (const PzPuzzle *puzzle);

/* The turn that brings every symmetric image of @puzzle to one and the same grid. */
PzTurn pz_puzzle_canonical_turn (const PzPuzzle *puzzle);

/* A new hexadecimal digest, equal for puzzles that a player would call the same: up to the kind's
 * symmetries, with tray and rules, without stored claims. */
char *pz_puzzle_fingerprint (const PzPuzzle *puzzle);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzPuzzle, pz_puzzle_unref)
