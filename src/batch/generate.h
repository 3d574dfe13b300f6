/* Makes boards from puzzle numbers. */
#pragma once

#include "batch/number.h"
#include "batch/outcome.h"
#include "core/parallel.h"

/* The new board of one @number, not yet exported. It has the number as its id, and a "generator"
 * member. See PzGenerator for @fallback and the errors. */
PzBoard *pz_generate_board (const PzNumber *number, const PzBudget *budget, gboolean *fallback,
                            GError **error);

/* An export of @count boards, for @first and the seeds after it. From version 2 on, a seed is
 * skipped if it gives no board, or one that the batch has already up to symmetry, or, while others
 * can be had, nearly so. A fallback is a warning among the remarks, and boards that could not be
 * made are a failure. Fails with PZ_ERROR_INVALID if there are not @count seeds left. */
PzOutcome *pz_generate (const PzNumber *first, guint count, const PzParallelOptions *parallel,
                        GError **error);

/* Says that only @made of @count boards could be made, or the @refusal, which may be NULL. */
void pz_generate_remark_shortfall (PzOutcome *outcome, guint made, guint count,
                                   const char *refusal);
