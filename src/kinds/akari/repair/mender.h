/* Tries out changed grids for one puzzle, on a counted allowance. */
#pragma once

#include "kinds/akari/deduce/notebook.h"

typedef struct
{
  const PzPuzzle *puzzle;
  PzBudget budget;
  gint64 allowance; /* in cells looked at */
} PzMender;

/* It borrows @puzzle, and needs no freeing. */
PzMender pz_mender_start (const PzPuzzle *puzzle, const PzBudget *budget);

/* Whether allowance is left and nobody has cancelled. */
gboolean pz_mender_may_go_on (const PzMender *mender);

/* A new notebook of @grid with all that the easy techniques show, or NULL at a contradiction. */
PzNotebook *pz_mender_settle (PzMender *mender, const PzGrid *grid);

/* Counts the solutions of @grid up to two. Where there are two, they are appended to @pair, which
 * owns its PzGrid or is NULL. */
PzSolutions pz_mender_count (PzMender *mender, const PzGrid *grid, GPtrArray *pair);

/* Whether so many @solutions suit the puzzle's goal. */
gboolean pz_mender_accepts (const PzMender *mender, PzSolutions solutions);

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
