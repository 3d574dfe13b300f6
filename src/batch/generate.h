/* Makes boards from puzzle numbers. */
#pragma once

#include "batch/number.h"
#include "batch/outcome.h"
#include "core/parallel.h"

/* An export of the boards for @first and the seeds after it, @count in all. Each has its puzzle
 * number as its id, and a "generator" member. A fallback is a warning among the remarks, and a
 * board that could not be made a failure. Fails with PZ_ERROR_INVALID if the seeds would run out.
 */
PzOutcome *pz_generate (const PzNumber *first, guint count, const PzParallelOptions *parallel,
                        GError **error);
