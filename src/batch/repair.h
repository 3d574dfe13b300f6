/* Mends the rejected boards of a pack, or finishes its sketches, within their constraints. */
#pragma once

#include "batch/outcome.h"
#include "core/constraints.h"
#include "core/parallel.h"

/* Gives each rejected board its kind's best fix, again and again, until it is approved. The new
 * pack has every board in its place. The remarks are the changes, and a failure for each board that
 * is still not approved, which is then left as it was. */
PzOutcome *pz_repair (const PzPack *pack, const PzParallelOptions *parallel, GError **error);

/* The same for one @board under the house rules of @pack: a new reference to an approved board, or
 * NULL. Appends a new summary of each fix to @changes. */
PzBoard *pz_repair_board (const PzBoard *board, const PzPack *pack, const PzBudget *budget,
                          GPtrArray *changes);

/* The first two take the place of each board's own constraint, unless they are 0. */
typedef struct
{
  PzClueSet clues;
  PzGrade grade;
  guint32 seed;
} PzFinishOptions;

/* Finishes each board, and keeps all that is placed on it. One that cannot be finished is left as
 * it was, and gets a failure. */
PzOutcome *pz_finish_sketches (const PzPack *pack, const PzFinishOptions *options,
                               const PzParallelOptions *parallel, GError **error);
