#include "kinds/akari/solve/clue-solver.h"

#include "kinds/akari/deduce/pencil-marks.h"
#include "kinds/akari/solve/formula.h"
#include "sat/counter.h"

#define CONFLICTS 400000

/* Even without a conflict, so many cells take as long as one. */
#define CELLS_PER_CONFLICT 100

#define N_DIGITS (PZ_AKARI_MAX_CLUE + 1)

struct PzClueSolver
{
  PzLayout *layout;
  PzFormula *formula; /* made when the easy techniques first fall short */
  PzPencilMarks *pencil;
  PzLiteral *shows; /* for each cell and digit: the wall has that number; 0 until it is needed */
  GCancellable *cancellable;
  gint64 conflicts;
};

PzClueSolver *
pz_clue_solver_new (const PzGrid *grid, const PzBudget *budget)
{
  PzClueSolver *solver = g_new0 (PzClueSolver, 1);

  solver->layout = pz_layout_new (grid);
  solver->pencil = pz_pencil_marks_new (grid);
  solver->shows = g_new0 (PzLiteral, (gsize) pz_grid_area (grid) * N_DIGITS);
  solver->cancellable = budget->cancellable;
  solver->conflicts = (gint64) CONFLICTS * budget->effort;
  return solver;
}

void
pz_clue_solver_free (PzClueSolver *solver)
{
  g_clear_pointer (&solver->formula, pz_formula_free);
  pz_layout_free (solver->layout);
  pz_pencil_marks_free (solver->pencil);
  g_free (solver->shows);
  g_free (solver);
}

static void
build_formula (PzClueSolver *solver)
{
  const PzGrid *grid = solver->layout->grid;

  solver->formula = pz_formula_new_bare (solver->layout, solver->cancellable);
  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    if (!pz_akari_is_wall (grid->cells[cell]))
      pz_formula_require_cell (solver->formula, cell, PZ_SAT_TRUE);
}

/* A condition starts as false, so that the solver does not take it on unasked. */
static PzLiteral
new_condition (const PzClueSolver *solver)
{
  return -pz_sat_new_variable (solver->formula->sat);
}

static PzLiteral
require_clue (PzClueSolver *solver, PzCell wall, guint digit)
{
  PzLiteral *condition = &solver->shows[wall * N_DIGITS + digit];
  PzCell sides[4];
  PzLiteral bulbs[4];
  guint n_sides;

  if (*condition != 0)
    return *condition;
  n_sides = pz_akari_white_sides (solver->layout->grid, wall, sides);
  for (guint i = 0; i < n_sides; i++)
    bulbs[i] = solver->formula->bulb[sides[i]];
  *condition = new_condition (solver);
  pz_sat_add_exactly (solver->formula->sat, *condition, bulbs, n_sides, digit);
  return *condition;
}

/* Any other solution lacks one of the bulbs of @except. */
static PzLiteral
forbid (const PzClueSolver *solver, const PzGrid *except)
{
  const PzLiteral condition = new_condition (solver);
  g_autoptr (GArray) clause = pz_literals_new ();

  pz_literals_add (clause, -condition);
  for (PzCell cell = 0; except != NULL && cell < pz_grid_area (except); cell++)
    if (except->cells[cell] == PZ_AKARI_BULB)
      pz_literals_add (clause, -solver->formula->bulb[cell]);
  if (except != NULL)
    pz_sat_add_clause (solver->formula->sat, (PzLiteral *) clause->data, clause->len);
  return condition;
}

static PzSatAnswer
search (PzClueSolver *solver, const PzGrid *numbered, const PzGrid *except, PzGrid **solution)
{
  g_autoptr (GArray) assumptions = pz_literals_new ();
  PzLiteral differs;
  PzSatAnswer answer;

  if (solver->formula == NULL)
    build_formula (solver);
  differs = forbid (solver, except);
  pz_literals_add (assumptions, differs);
  for (PzCell cell = 0; cell < pz_grid_area (numbered); cell++)
    if (pz_akari_is_clue (numbered->cells[cell]))
      pz_literals_add (assumptions,
                       require_clue (solver, cell, pz_akari_clue_value (numbered->cells[cell])));
  for (guint i = 0; i < assumptions->len; i++)
    pz_sat_assume (solver->formula->sat, g_array_index (assumptions, PzLiteral, i));

  solver->conflicts -= pz_grid_area (numbered) / CELLS_PER_CONFLICT;
  answer = pz_sat_solve (solver->formula->sat, &solver->conflicts);
  if (answer == PZ_SAT_SATISFIED && solution != NULL)
    *solution = pz_formula_read (solver->formula);
  pz_sat_add_any (solver->formula->sat, -differs);
  return answer;
}

PzSatAnswer
pz_clue_solver_solve (PzClueSolver *solver, const PzGrid *numbered, const PzGrid *except,
                      PzGrid **solution)
{
  if (solver->conflicts <= 0 || g_cancellable_is_cancelled (solver->cancellable))
    return PZ_SAT_UNKNOWN;

  solver->conflicts -= 1 + pz_grid_area (numbered) / CELLS_PER_CONFLICT / 8;
  pz_pencil_marks_restart (solver->pencil, numbered);
  if (!pz_pencil_marks_settle (solver->pencil)
      || (except != NULL && pz_pencil_marks_count_open (solver->pencil) == 0))
    return PZ_SAT_REFUTED;
  return search (solver, numbered, except, solution);
}
