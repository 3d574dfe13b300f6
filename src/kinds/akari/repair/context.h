/* Tries out changed grids for one puzzle, on a counted allowance. */
#pragma once

#include "core/constraints.h"
#include "kinds/akari/deduce/pencil-marks.h"

typedef struct
{
  const PzPuzzle *puzzle;
  const PzConstraints *constraints;
  PzBudget budget;
  gint64 allowance; /* in cells looked at */
} PzAkariRepairContext;

/* It borrows @puzzle and @constraints, and needs no freeing. */
PzAkariRepairContext pz_akari_repair_context_start (const PzPuzzle *puzzle,
                                                    const PzConstraints *constraints,
                                                    const PzBudget *budget);

/* Whether allowance is left and nobody has cancelled. */
gboolean pz_akari_repair_context_may_go_on (const PzAkariRepairContext *context);

/* A new copy of @grid with @token in @cell, and its images made alike; NULL if the constraints
 * forbid that. An image that needs a number gets the one that @solution shows; if that is NULL, one
 * that keeps the grid solvable. */
PzGrid *pz_akari_repair_context_change (const PzAkariRepairContext *context, const PzGrid *grid,
                                        PzCell cell, PzToken token, const PzGrid *solution);

/* Whether the constraints let a fix make @after of the puzzle's grid. */
gboolean pz_akari_repair_context_allows (const PzAkariRepairContext *context, const PzGrid *after);

/* New pencil marks for @grid with all that the easy techniques show, or NULL at a contradiction.
 */
PzPencilMarks *pz_akari_repair_context_settle (PzAkariRepairContext *context, const PzGrid *grid);

/* Counts the solutions of @grid up to two. Where there are two, they are appended to @pair, which
 * owns its PzGrid or is NULL. */
PzSolutions pz_akari_repair_context_count (PzAkariRepairContext *context, const PzGrid *grid,
                                           GPtrArray *pair);

/* Whether so many @solutions suit the puzzle's goal. */
gboolean pz_akari_repair_context_accepts (const PzAkariRepairContext *context,
                                          PzSolutions solutions);

static inline GPtrArray *
pz_grids_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) pz_grid_unref);
}
