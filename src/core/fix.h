/* A change to a puzzle, on offer to its designer. */
#pragma once

#include "core/budget.h"
#include "core/report.h"

/* It owns its members. */
typedef struct
{
  const PzFindingCode *mends;
  char *summary;    /* an order: "Put a 2 on the wall at row 3, column 4" */
  PzPuzzle *puzzle; /* with the change made */
  GArray *cells;    /* PzCell: what changes, or what to look at */
  guint changes;    /* how many cells, tiles and claims change */
} PzFix;

/* A new, empty array that owns its PzFix. */
GPtrArray *pz_fixes_new (void);

/* Takes @summary, references @after, and counts the cells that differ from @before as the changes.
 * Returns the fix, borrowed, so that changes outside the grid can be added. */
PzFix *pz_fixes_add (GPtrArray *fixes, const PzFindingCode *mends, const PzPuzzle *before,
                     const PzPuzzle *after, char *summary);

/* A new array of the PzFix on offer for @puzzle, whose check gave @report; the best comes first. */
GPtrArray *pz_fixes_find (const PzPuzzle *puzzle, const PzReport *report, const PzBudget *budget);
