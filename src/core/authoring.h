/* How a kind helps a designer who draws by hand. */
#pragma once

#include "core/constraints.h"
#include "core/fix.h"

/* A new puzzle that follows from @puzzle and @seed and keeps to @constraints. It fails with
 * PZ_ERROR_EXHAUSTED where other constraints might do, and else with what the designer must mend.
 */
typedef PzPuzzle *(*PzFinishFunc) (const PzPuzzle *puzzle, const PzConstraints *constraints,
                                   guint32 seed, const PzBudget *budget, GError **error);

typedef struct PzAuthoring
{
  /* Takes a sketch all the way to a puzzle. */
  PzFinishFunc finish;

  /* While @puzzle is too unfinished to be judged, a translated line on what to do next; else NULL.
   * @report may be NULL, and then only the drawing counts. */
  const char *(*invite) (const PzPuzzle *puzzle, const PzReport *report);

  /* Adds to @changes, a PzFix each, the small changes of an approved @puzzle that keep to
   * @constraints and have @report's solution still. They are not checked. */
  void (*list_changes) (const PzPuzzle *puzzle, const PzReport *report,
                        const PzConstraints *constraints, const PzBudget *budget,
                        GPtrArray *changes);

  /* Sets what the puzzle forces in its entry of "explain --json". */
  void (*explain) (const PzPuzzle *puzzle, const PzReport *report, const PzBudget *budget,
                   JsonObject *entry);
} PzAuthoring;
