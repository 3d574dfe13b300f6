/* Careless play: bulbs put down in random order, taken back only where they break a rule. Generated
 * boards depend on every random draw here. */
#pragma once

#include "kinds/akari/puzzle.h"

#define PZ_AKARI_CARELESS_TRIES 200

/* A new array of guint: for each number of bulbs, how many of the tries ended with that many. A try
 * that spends its budget is in none of them. It is the same for every symmetric image of @puzzle,
 * and at every effort. */
GArray *pz_akari_play_carelessly (const PzPuzzle *puzzle, GCancellable *cancellable);

/* Asked before each try, with the histogram of the @tries so far. */
typedef gboolean (*PzCarelessGoOnFunc) (const GArray *histogram, guint tries, gpointer data);

/* The first tries of the same play, for as long as @go_on says so. */
GArray *pz_akari_play_carelessly_while (const PzPuzzle *puzzle, PzCarelessGoOnFunc go_on,
                                        gpointer data);
