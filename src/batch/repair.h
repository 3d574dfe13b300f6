/* Mends the rejected boards of a pack. */
#pragma once

#include "batch/outcome.h"
#include "core/parallel.h"

/* Gives each rejected board its kind's best fix, again and again, until it is approved. The new
 * pack has every board in its place. The remarks are the changes, and a failure for each board that
 * is still not approved, which is then left as it was. */
PzOutcome *pz_repair (const PzPack *pack, const PzParallelOptions *parallel, GError **error);
