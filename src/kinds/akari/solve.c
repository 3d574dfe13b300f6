#include "kinds/akari/solve.h"

#include "kinds/akari/par/branch-and-bound.h"
#include "kinds/akari/solve/formula.h"
#include "sat/core.h"

#define COUNT_CONFLICTS 100000
#define CLASH_CONFLICTS 50000
#define NEAREST_WORK 150000000

/* A search without any conflict still assigns every variable, which takes as long as these many. */
#define CLASH_TOLL 20

typedef struct
{
  PzPropagator *propagator;
  GArray *wanted; /* PzCell: the bulbs of the position */
  guint most_bulbs;
  PzGrid *nearest;
  guint fewest_lost;
  PzAkariWork work;
} NearestSearch;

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
count_by_search (const PzPropagator *propagator, const PzBudget *budget, PzGrid **first,
                 PzGrid **second)
{
  g_autoptr (PzFormula) formula = pz_formula_new (propagator, budget->cancellable);
  gint64 conflicts = pz_formula_allowance (propagator->layout->grid, budget, COUNT_CONFLICTS);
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
pz_akari_count_from (const PzPropagator *propagator, const PzBudget *budget, PzGrid **first,
                     PzGrid **second)
{
  if (propagator->broken)
    return PZ_SOLUTIONS_NONE;
  if (!pz_propagator_is_complete (propagator))
    return count_by_search (propagator, budget, first, second);

  *first = pz_propagator_read (propagator);
  return PZ_SOLUTIONS_ONE;
}

PzSolutions
pz_akari_count (const PzGrid *grid, const PzBudget *budget, PzGrid **first, PzGrid **second)
{
  g_autoptr (PzLayout) layout = pz_layout_new (grid);
  g_autoptr (PzPropagator) propagator = pz_propagator_new (layout);

  pz_propagator_probe (propagator, budget->cancellable);
  return pz_akari_count_from (propagator, budget, first, second);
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

PzGrid *
pz_akari_simplest_variant (const PzGrid *grid, const PzGrid *solution, const PzGrid *other)
{
  g_autoptr (PzLayout) layout = pz_layout_new (grid);
  g_autoptr (PzPropagator) shared = pz_propagator_new (layout);
  g_autoptr (GPtrArray) regions = NULL;
  PzGrid *variant = pz_grid_copy (solution);
  const PzAkariRegion *smallest = NULL;

  for (PzCell cell = 0; cell < shared->area; cell++)
    if (solution->cells[cell] == PZ_AKARI_BULB && other->cells[cell] == PZ_AKARI_BULB)
      pz_propagator_choose (shared, cell, TRUE);

  /* No shared bulb is left in any region, so the two solutions differ in each. */
  regions = pz_akari_regions_find (shared);
  for (guint i = 0; i < regions->len; i++)
    {
      const PzAkariRegion *region = g_ptr_array_index (regions, i);

      if (smallest == NULL || region->cells->len < smallest->cells->len)
        smallest = region;
    }
  pz_akari_region_copy (smallest, other, variant);
  return variant;
}

static void
consider (NearestSearch *search, const PzGrid *solution)
{
  guint lost = 0;

  for (guint i = 0; i < search->wanted->len; i++)
    lost += solution->cells[g_array_index (search->wanted, PzCell, i)] != PZ_AKARI_BULB;
  if (lost < search->fewest_lost)
    {
      search->fewest_lost = lost;
      pz_grid_replace (&search->nearest, solution);
    }
}

/* Keeps, and then drops, the wanted bulb at @index, and so on with the later ones. @witness is a
 * solution that agrees with the choices so far, of which @lost were to drop a bulb. */
static void
keep_or_drop (NearestSearch *search, guint index, guint lost, const PzGrid *witness)
{
  const guint mark = search->propagator->n_decided;

  consider (search, witness);
  for (guint drop = 0; drop <= 1 && lost + drop < search->fewest_lost; drop++)
    {
      const PzCell cell = g_array_index (search->wanted, PzCell, index);
      const gboolean agrees = (witness->cells[cell] != PZ_AKARI_BULB) == drop;
      g_autoptr (PzGrid) next = NULL;

      if (pz_akari_work_remains (&search->work)
          && pz_propagator_choose (search->propagator, cell, !drop))
        next = agrees ? pz_grid_ref (witness)
                      : pz_branch_and_bound_complete (search->propagator, search->most_bulbs,
                                                      &search->work);
      search->work.left -= search->wanted->len;
      if (next != NULL)
        keep_or_drop (search, index + 1, lost + drop, next);
      pz_propagator_undo (search->propagator, mark);
    }
}

/* A player who has made no mistake needs only this one search. */
static void
try_keeping_all (NearestSearch *search)
{
  g_autoptr (PzPropagator) propagator = pz_propagator_copy (search->propagator);
  g_autoptr (PzGrid) solution = NULL;

  for (guint i = 0; i < search->wanted->len; i++)
    if (!pz_propagator_choose (propagator, g_array_index (search->wanted, PzCell, i), TRUE))
      return;
  solution = pz_branch_and_bound_complete (propagator, search->most_bulbs, &search->work);
  if (solution != NULL)
    consider (search, solution);
}

PzGrid *
pz_akari_nearest_solution (const PzGrid *grid, const PzGrid *solution, const PzGrid *position,
                           const PzBudget *budget)
{
  g_autoptr (PzLayout) layout = pz_layout_new (grid);
  g_autoptr (PzPropagator) propagator = pz_propagator_new (layout);
  g_autoptr (GArray) wanted = pz_cells_new ();
  NearestSearch search = { .propagator = propagator,
                           .wanted = wanted,
                           .most_bulbs = pz_grid_count (solution, PZ_AKARI_BULB),
                           .fewest_lost = G_MAXUINT,
                           .work = { (gint64) NEAREST_WORK * budget->effort,
                                     budget->cancellable } };

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    if (position->cells[cell] == PZ_AKARI_BULB)
      g_array_append_val (wanted, cell);

  consider (&search, solution);
  if (search.fewest_lost > 0)
    try_keeping_all (&search);
  keep_or_drop (&search, 0, 0, solution);
  return search.nearest;
}
