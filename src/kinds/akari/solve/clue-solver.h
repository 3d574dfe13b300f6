/* Solves one set of walls under many numberings, with one incremental SAT solver. */
#pragma once

#include "kinds/akari/puzzle.h"
#include "sat/sat.h"

typedef struct PzClueSolver PzClueSolver;

/* @grid and @budget must outlive it. All its questions share one counted allowance. */
PzClueSolver *pz_clue_solver_new (const PzGrid *grid, const PzBudget *budget);
void pz_clue_solver_free (PzClueSolver *solver);

/* Looks for a solution of @numbered, which has the same walls, other than its solution @except.
 * That may be
 * NULL, and so may @solution, in which the caller gets a new grid. */
PzSatAnswer pz_clue_solver_solve (PzClueSolver *solver, const PzGrid *numbered,
                                  const PzGrid *except, PzGrid **solution);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzClueSolver, pz_clue_solver_free)
