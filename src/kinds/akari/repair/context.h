/* The parts of repair. They try out changed grids for one puzzle, on a counted allowance. */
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
PzAkariRepairContext pz_akari_repair_start (const PzPuzzle *puzzle,
                                            const PzConstraints *constraints,
                                            const PzBudget *budget);

/* Whether allowance is left and nobody has cancelled. */
gboolean pz_akari_repair_may_go_on (const PzAkariRepairContext *context);

/* A new copy of @grid with @token in @cell, and its images made alike; NULL if the constraints
 * forbid that. An image that needs a number gets the one that @solution shows; if that is NULL, one
 * that keeps the grid solvable. */
PzGrid *pz_akari_repair_change (const PzAkariRepairContext *context, const PzGrid *grid,
                                PzCell cell, PzToken token, const PzGrid *solution);

/* Whether the constraints let a fix make @after of the puzzle's grid. */
gboolean pz_akari_repair_allows (const PzAkariRepairContext *context, const PzGrid *after);

/* New pencil marks for @grid with all that the easy techniques show; NULL at a contradiction. */
PzPencilMarks *pz_akari_repair_settle (PzAkariRepairContext *context, const PzGrid *grid);

/* Counts the solutions of @grid up to two. Where there are two, they are appended to @pair, which
 * owns its PzGrid or is NULL. */
PzSolutions pz_akari_repair_count (PzAkariRepairContext *context, const PzGrid *grid,
                                   GPtrArray *pair);

/* Whether so many @solutions suit the puzzle's goal. */
gboolean pz_akari_repair_accepts (const PzAkariRepairContext *context, PzSolutions solutions);

/* A new, translated order that makes @after of @before, from which it differs. */
char *pz_akari_describe_changes (const PzGrid *before, const PzGrid *after);

/* A new puzzle whose grid is the one that the stored solution solves, if that is a slip or two away
 * from @puzzle's; else NULL. The stored claims stay. */
PzPuzzle *pz_akari_restore_mistyped (const PzPuzzle *puzzle);

/* A new array of PzGrid that differ from the puzzle's in one cell and its images, and suit its
 * goal, best first: those that agree with the stored solution, then the nearest to the grade that
 * is wanted or else the easiest, then the least changed number. Walls are added or removed only
 * where no change of a clue will do. @finding is the report's no-solution, multiple-solutions or
 * empty-board. */
GPtrArray *pz_akari_mend_one_cell (PzAkariRepairContext *context, const PzFinding *finding);

/* A new grid that suits the puzzle's goal, or NULL if the allowance ends first. It clears clues
 * that clash, adds clues and, where they cannot tell two solutions apart, walls, and at last takes
 * back each change that is not needed. With @keep, a solution of the puzzle, the new clues follow
 * that. */
PzGrid *pz_akari_mend_many_cells (PzAkariRepairContext *context, const PzGrid *keep);

static inline GPtrArray *
pz_grids_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) pz_grid_unref);
}
