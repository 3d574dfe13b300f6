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
  gboolean strays;  /* from what the stored solution shows */

  /* These are set by pz_fixes_find(), where the puzzle is then approved. */
  char *effect;   /* on the grade and the kind's measure: "Stays Medium · Par 12 → Par 13" */
  guint distance; /* from the grade and the lesson that are chosen */
  guint drift;    /* from the grade before */
} PzFix;

/* One search for the fixes of a puzzle. It borrows its members. */
typedef struct PzRepair
{
  const PzPuzzle *puzzle;
  const PzReport *report; /* the puzzle's own */
  const PzConstraints *constraints;
  const PzBudget *budget; /* which tells no progress */
  GPtrArray *fixes;       /* PzFix: those found so far */
} PzRepair;

/* A new, empty array that owns its PzFix. */
GPtrArray *pz_fixes_new (void);

/* Takes @summary, references @after, and counts the cells that differ from @before as the changes.
 * Returns the fix, borrowed, so that changes outside the grid can be added. */
PzFix *pz_fixes_add (GPtrArray *fixes, const PzFindingCode *mends, const PzPuzzle *before,
                     const PzPuzzle *after, char *summary);

/* A new, translated "@first. @second" for two orders; or @second alone if @first is NULL. */
char *pz_fix_join_orders (const char *first, const char *second);

/* Whether each finding of @after is of a sort that @before has too. */
gboolean pz_report_adds_nothing (const PzReport *after, const PzReport *before);
