/* What one tester did in one level. It is the level's JSON object from their results, with their id
 * and name in it, and the pack keeps it in that form. */
#pragma once

#include <json-glib/json-glib.h>

#include "core/puzzle.h"

/* The boards of an attempt, read for its puzzle. The solutions are NULL if it was not solved. */
typedef struct
{
  PzGrid *first;
  PzGrid *best;
  PzGrid *final;
} PzAttemptBoards;

/* A new object of the known members of @node, or NULL if one is missing or out of range. Nothing
 * else need be checked by whoever reads them. */
JsonObject *pz_attempt_read (JsonNode *node, GError **error);

/* Fails unless the boards fit @puzzle, and the verifier accepts each solution that is claimed. */
gboolean pz_attempt_verify (JsonObject *attempt, const PzPuzzle *puzzle, PzAttemptBoards *boards,
                            GError **error);

void pz_attempt_boards_clear (PzAttemptBoards *boards);

/* These give 0 or "" for an absent member. */
double pz_attempt_get_number (JsonObject *attempt, const char *name);
const char *pz_attempt_get_text (JsonObject *attempt, const char *name);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PzAttemptBoards, pz_attempt_boards_clear)
