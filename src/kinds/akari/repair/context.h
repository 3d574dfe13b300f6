/* Tries out changed grids for one puzzle, on a counted allowance. */
#pragma once

#include "kinds/akari/deduce/pencil-marks.h"

typedef struct
{
  const PzPuzzle *puzzle;
  PzBudget budget;
  gint64 allowance; /* in cells looked at */
} PzAkariRepairContext;

/* It borrows @puzzle, and needs no freeing. */
PzAkariRepairContext pz_akari_repair_context_start (const PzPuzzle *puzzle, const PzBudget *budget);

/* Whether allowance is left and nobody has cancelled. */
gboolean pz_akari_repair_context_may_go_on (const PzAkariRepairContext *context);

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

/* A new grid that has @token in @cell. */
static inline PzGrid *
pz_grid_with (const PzGrid *grid, PzCell cell, PzToken token)
{
  PzGrid *changed = pz_grid_copy (grid);

  changed->cells[cell] = token;
  return changed;
}
