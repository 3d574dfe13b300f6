/* Playtest results, as a pack keeps them. They are filed by the content of a board, so those of an
 * edited board are set aside, and come back if the edit is undone. */
#pragma once

#include "core/pack.h"
#include "playtest/attempt.h"

/* Gives an unshared @pack these JsonObject attempts. Of two by one tester at one puzzle, the later
 * stays. Returns how many were new or later. */
guint pz_results_add (PzPack *pack, const GPtrArray *attempts);
void pz_results_remove_all (PzPack *pack);

/* An attempt that the verifier has accepted. */
typedef struct
{
  JsonObject *attempt;
  PzAttemptBoards boards;
} PzPlayed;

/* The results of a pack, read. They stay good while its members do, whatever its boards become. */
typedef struct PzPlaytestResults PzPlaytestResults;

/* NULL if @pack has none. */
PzPlaytestResults *pz_results_new (const PzPack *pack);
void pz_results_free (PzPlaytestResults *self);

/* Every attempt that is stored, whether it counts or not. */
guint pz_results_count (const PzPlaytestResults *self);

/* An array of PzPlayed that lasts as long as @self, or NULL if nobody played @puzzle. */
const GArray *pz_results_find (PzPlaytestResults *self, const PzPuzzle *puzzle);

gboolean pz_played_gave_up (const PzPlayed *played);

/* A new "Ana: Too easy", or NULL if the tester wrote nothing. */
char *pz_played_quote (const PzPlayed *played);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzPlaytestResults, pz_results_free)
