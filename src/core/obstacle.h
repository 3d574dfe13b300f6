/* Where nothing fits: which constraint is in the way. Each is lifted in turn, to see. */
#pragma once

#include "core/authoring.h"

/* Calls @finish. Where nothing fits, the error names the constraint that is in the way. */
PzPuzzle *pz_finish (PzFinishFunc finish, const PzPuzzle *puzzle, const PzConstraints *constraints,
                     guint32 seed, const PzBudget *budget, GError **error);

/* For a @puzzle that has no fix within @constraints: a new sentence on the constraint that is in
 * the way, or NULL if it has none without them either. */
char *pz_fixes_find_obstacle (const PzPuzzle *puzzle, const PzReport *report,
                              const PzConstraints *constraints, const PzBudget *budget);
