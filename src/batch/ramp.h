/* Generates boards that rise evenly in challenge. Each has the puzzle number that makes it alone.
 * Seeds count up from that of @first, and wrap around. */
#pragma once

#include "batch/number.h"
#include "batch/outcome.h"
#include "core/parallel.h"

#define PZ_USUAL_RAMP 20 /* boards */

/* An export of @count boards with settings from those of @first to @last, the easiest first. Too
 * few boards are a failure among the remarks, and a step that stays too steep is a warning. */
PzOutcome *pz_generate_ramp (const PzNumber *first, const char *last, guint count,
                             const PzParallelOptions *parallel, GError **error);

/* A new board with settings from those of @first to @last, which repeats none of @pack and comes
 * close to @challenge. */
PzBoard *pz_generate_near (const PzNumber *first, const char *last, double challenge,
                           const PzPack *pack, const PzParallelOptions *parallel, GError **error);
