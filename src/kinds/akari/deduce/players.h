/* Seeded model players, whose tries grade a board with several solutions. docs/akari.md gives the
 * method. Generator 2 depends on every random draw here. */
#pragma once

#include "kinds/akari/puzzle.h"

typedef enum
{
  PZ_AKARI_PLAYER_GREEDY,   /* makes the forced moves, and otherwise lights the most dark cells */
  PZ_AKARI_PLAYER_PLANNING, /* looks ahead at what a bulb forces */
  PZ_AKARI_PLAYER_THOROUGH, /* and then improves the finished board by small swaps */
  PZ_AKARI_N_PLAYERS,
} PzAkariPlayer;

#define PZ_AKARI_GREEDY_TRIES 100
#define PZ_AKARI_PLANNED_TRIES 40

typedef struct
{
  guint tries;
  GArray *histogram; /* guint: how many ended with so many bulbs; one that gave up is in none */
} PzAkariTries;

/* The tries so far. They are the same for every symmetric image of a board, and at every effort. */
typedef struct
{
  PzAkariTries of[PZ_AKARI_N_PLAYERS];
  PzAkariTries smooth; /* the greedy ones that met no contradiction */

  /* For each number of bulbs, NULL or an array of PzCell: the first solution that had so many, of
   * the simplest player. Its bulbs are in the order of play. */
  GPtrArray *solutions;
} PzAkariPlay;

/* Whether to make one more try, asked before each. */
typedef gboolean (*PzAkariGoOnFunc) (const PzAkariPlay *play, gpointer data);

/* A new play of @puzzle, which has a solution: first the greedy tries, then the others. */
PzAkariPlay *pz_akari_play_sensibly (const PzPuzzle *puzzle, GCancellable *cancellable);

/* The first tries of the same play. */
PzAkariPlay *pz_akari_play_sensibly_while (const PzPuzzle *puzzle, PzAkariGoOnFunc go_on,
                                           gpointer data);

void pz_akari_play_free (PzAkariPlay *play);

/* In percent, rounded down: the share of @tries that took at most so many @bulbs. */
guint pz_akari_tries_share (const PzAkariTries *tries, guint bulbs);

/* The fewest bulbs of any try, or @known if none has fewer. */
guint pz_akari_play_best (const PzAkariPlay *play, guint known);

PzGrade pz_akari_play_grade (const PzAkariPlay *play, guint par);

/* From 0 up, and continuous: the mean over the players of the share of tries that miss @par, plus
 * the bulbs that a try has too many. */
double pz_akari_par_shortfall (const PzAkariPlay *play, guint par);

/* As in JSON. */
const char *pz_akari_player_name (PzAkariPlayer player);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzAkariPlay, pz_akari_play_free)
