#include "kinds/akari/solve.h"

#include "kinds/akari/solver/formula.h"
#include "sat/core.h"
#include "sat/counter.h"

#define COUNT_CONFLICTS 100000
#define CLASH_CONFLICTS 50000
#define NEAREST_CONFLICTS 20000

/* A search without any conflict still assigns every variable, which takes as long as these many. */
#define CLASH_TOLL 20

/* Bulbs cannot be added to a solution, so any other one lacks one of its bulbs. */
static void
forbid_solution (PzFormula *formula, const PzGrid *solution)
{
  g_autoptr (GArray) clause = pz_literals_new ();

  for (PzCell cell = 0; cell < pz_grid_area (solution); cell++)
    if (solution->cells[cell] == PZ_AKARI_BULB)
      pz_literals_add (clause, -formula->bulb[cell]);
  pz_sat_add_clause (formula->sat, (PzLiteral *) clause->data, clause->len);
}

static PzSolutions
count_by_search (const PzPartial *partial, const PzBudget *budget, PzGrid **first, PzGrid **second)
{
  g_autoptr (PzFormula) formula = pz_formula_new (partial, budget->cancellable);
  gint64 conflicts = pz_formula_allowance (partial->layout->grid, budget, COUNT_CONFLICTS);
  PzSatAnswer answer = pz_sat_solve (formula->sat, &conflicts);

  if (answer != PZ_SAT_SATISFIED)
    return answer == PZ_SAT_REFUTED ? PZ_SOLUTIONS_NONE : PZ_SOLUTIONS_UNKNOWN;
  *first = pz_formula_read (formula);

  forbid_solution (formula, *first);
  answer = pz_sat_solve (formula->sat, &conflicts);
  if (answer != PZ_SAT_SATISFIED)
    return answer == PZ_SAT_REFUTED ? PZ_SOLUTIONS_ONE : PZ_SOLUTIONS_UNKNOWN;
  *second = pz_formula_read (formula);
  return PZ_SOLUTIONS_MANY;
}

PzSolutions
pz_akari_count (const PzGrid *grid, const PzBudget *budget, PzGrid **first, PzGrid **second)
{
  g_autoptr (PzLayout) layout = pz_layout_new (grid);
  g_autoptr (PzPartial) partial = pz_partial_new (layout);

  /* This alone settles most finished boards. */
  pz_partial_probe (partial, budget->cancellable);
  if (partial->broken)
    return PZ_SOLUTIONS_NONE;
  if (!pz_partial_is_complete (partial))
    return count_by_search (partial, budget, first, second);

  *first = pz_partial_read (partial);
  return PZ_SOLUTIONS_ONE;
}

GArray *
pz_akari_find_clash (const PzGrid *grid, const PzBudget *budget)
{
  g_autoptr (PzLayout) layout = pz_layout_new (grid);
  g_autoptr (PzFormula) formula = pz_formula_new_bare (layout, budget->cancellable);
  g_autoptr (GArray) core = pz_literals_new ();
  gint64 conflicts = pz_formula_allowance (grid, budget, CLASH_CONFLICTS);
  GArray *cells = pz_cells_new ();
  PzLiteral first_condition;

  /* Variables are numbered in order, so a condition tells its cell. */
  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    {
      const PzLiteral condition = pz_sat_new_variable (formula->sat);

      pz_formula_require_cell (formula, cell, condition);
      pz_literals_add (core, condition);
    }
  first_condition = g_array_index (core, PzLiteral, 0);

  if (pz_sat_find_core (formula->sat, core, &conflicts) != PZ_SAT_REFUTED)
    return cells;
  pz_sat_shrink_core (formula->sat, core, CLASH_TOLL, &conflicts);
  for (guint i = 0; i < core->len; i++)
    {
      const PzCell cell = g_array_index (core, PzLiteral, i) - first_condition;

      g_array_append_val (cells, cell);
    }
  return cells;
}

static guint
count_lost_bulbs (const PzGrid *position, const PzGrid *solution)
{
  guint lost = 0;

  for (PzCell cell = 0; cell < pz_grid_area (position); cell++)
    lost += position->cells[cell] == PZ_AKARI_BULB && solution->cells[cell] != PZ_AKARI_BULB;
  return lost;
}

PzGrid *
pz_akari_nearest_solution (const PzGrid *grid, const PzGrid *solution, const PzGrid *position,
                           const PzBudget *budget)
{
  g_autoptr (PzLayout) layout = pz_layout_new (grid);
  g_autoptr (PzPartial) partial = pz_partial_new (layout);
  g_autoptr (PzFormula) formula = NULL;
  g_autoptr (GArray) losses = pz_literals_new ();
  g_autoptr (GArray) counter = NULL;
  gint64 conflicts = pz_formula_allowance (grid, budget, NEAREST_CONFLICTS);
  PzGrid *nearest = pz_grid_ref (solution);
  guint lost = count_lost_bulbs (position, solution);

  if (lost == 0)
    return nearest;

  formula = pz_formula_new (partial, budget->cancellable);
  pz_formula_require_at_most (formula, pz_grid_count (solution, PZ_AKARI_BULB));
  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    if (position->cells[cell] == PZ_AKARI_BULB)
      pz_literals_add (losses, -formula->bulb[cell]);
  counter = pz_sat_add_counter (formula->sat, (PzLiteral *) losses->data, losses->len, lost);

  while (lost > 0)
    {
      pz_sat_add_any (formula->sat, pz_counter_at_most (counter, lost - 1));
      if (pz_sat_solve (formula->sat, &conflicts) != PZ_SAT_SATISFIED)
        break;
      pz_grid_unref (nearest);
      nearest = pz_formula_read (formula);
      lost = count_lost_bulbs (position, nearest);
    }
  return nearest;
}
