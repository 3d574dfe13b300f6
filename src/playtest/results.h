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

/* The results of one pack, read. It is constant, and owns its members. */
typedef struct
{
  GPtrArray *levels; /* for each board a GArray of PzPlayed, or NULL if nobody played it */
  guint testers;     /* with a result that counts */
  guint set_aside;   /* the attempts that fit no board as it is now */
} PzResults;

/* NULL if @pack has none. */
PzResults *pz_results_new (const PzPack *pack);
void pz_results_free (PzResults *results);

/* A new, translated "3 testers. 2 results are set aside…". */
char *pz_results_describe (const PzResults *results);

/* A new "Ana: Too easy", or NULL if the tester wrote nothing. */
char *pz_played_quote (const PzPlayed *played);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzResults, pz_results_free)
