#include "kinds/akari/solve/formula.h"

#include "sat/counter.h"

/* The area at which a conflict takes about twice as long as on a small board. */
#define SLOW_AREA 2500

static PzLiteral
forbid_lit_bulbs (PzFormula *formula, const PzRun *run)
{
  PzLiteral bulbs[PZ_AKARI_MAX_SIDE];
  guint count = 0;

  for (guint i = 0; i < run->length; i++)
    if (formula->bulb[pz_run_cell (run, i)] != PZ_SAT_FALSE)
      bulbs[count++] = formula->bulb[pz_run_cell (run, i)];
  return pz_sat_add_at_most_one (formula->sat, bulbs, count);
}

/* @known may be NULL. */
static PzFormula *
new_without_lit_bulbs (const PzLayout *layout, const PzPropagator *known, GCancellable *cancellable)
{
  const PzGrid *grid = layout->grid;
  PzFormula *formula = g_new0 (PzFormula, 1);

  formula->layout = layout;
  formula->sat = pz_sat_new (cancellable);
  formula->bulb = g_new (PzLiteral, pz_grid_area (grid));
  formula->lit = g_new (PzLiteral, layout->runs->count);

  /* Bulbs come first, so that the solver starts by placing them. Choosing which runs are lit would
   * set it pigeonhole problems. */
  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    if (pz_akari_is_wall (grid->cells[cell]))
      formula->bulb[cell] = PZ_SAT_FALSE;
    else if (known == NULL || pz_propagator_is_open (known, cell))
      formula->bulb[cell] = pz_sat_new_variable (formula->sat);
    else
      formula->bulb[cell] = known->truth[cell] == PZ_TRUTH_YES ? PZ_SAT_TRUE : PZ_SAT_FALSE;
  for (guint run = 0; run < layout->runs->count; run++)
    formula->lit[run] = forbid_lit_bulbs (formula, &layout->runs->all[run]);
  return formula;
}

PzFormula *
pz_formula_new_bare (const PzLayout *layout, GCancellable *cancellable)
{
  return new_without_lit_bulbs (layout, NULL, cancellable);
}

PzFormula *
pz_formula_new (const PzPropagator *propagator, GCancellable *cancellable)
{
  PzFormula *formula = new_without_lit_bulbs (propagator->layout, propagator, cancellable);

  for (PzCell cell = 0; cell < propagator->area; cell++)
    pz_formula_require_cell (formula, cell, PZ_SAT_TRUE);
  return formula;
}

void
pz_formula_free (PzFormula *formula)
{
  pz_sat_free (formula->sat);
  g_free (formula->bulb);
  g_free (formula->lit);
  g_free (formula);
}

/* A cell is lit when its row run or its column run holds a bulb. */
static void
require_light (PzFormula *formula, PzCell cell, PzLiteral condition)
{
  const PzRuns *runs = formula->layout->runs;

  pz_sat_add_any (formula->sat, -condition, formula->lit[runs->across[cell]],
                  formula->lit[runs->down[cell]]);
}

static void
require_clue (PzFormula *formula, PzCell cell, PzLiteral condition)
{
  const PzSides *sides = &formula->layout->sides[cell];
  PzLiteral bulbs[PZ_AKARI_MAX_CLUE];

  for (guint i = 0; i < sides->count; i++)
    bulbs[i] = formula->bulb[sides->cells[i]];
  pz_sat_add_exactly (formula->sat, condition, bulbs, sides->count,
                      pz_akari_clue_value (formula->layout->grid->cells[cell]));
}

void
pz_formula_require_cell (PzFormula *formula, PzCell cell, PzLiteral condition)
{
  const PzToken token = formula->layout->grid->cells[cell];

  if (pz_akari_is_clue (token))
    require_clue (formula, cell, condition);
  else if (!pz_akari_is_wall (token))
    require_light (formula, cell, condition);
}

/* A literal that, when true, has at least @bulbs of the @dark runs lit after all. */
static PzLiteral
enough_lit (PzSat *sat, const GArray *dark, guint bulbs)
{
  g_autoptr (GArray) counter =
      pz_sat_add_counter (sat, (PzLiteral *) dark->data, dark->len, dark->len - bulbs);

  return pz_counter_at_most (counter, dark->len - bulbs);
}

/* Each bulb lights one row run and one column run, so either kind counts the bulbs. Counting both
 * spares the solver a pigeonhole proof of that. */
PzLiteral
pz_formula_at_least (PzFormula *formula, const PzAkariRegion *region, guint bulbs)
{
  g_autoptr (GArray) across = pz_literals_new ();
  g_autoptr (GArray) down = pz_literals_new ();
  PzLiteral enough_across;
  PzLiteral enough_down;
  PzLiteral enough;

  for (guint i = 0; i < region->runs->len; i++)
    {
      const guint run = g_array_index (region->runs, guint, i);

      pz_literals_add (run < formula->layout->runs->n_across ? across : down, -formula->lit[run]);
    }
  if (bulbs > MIN (across->len, down->len))
    return PZ_SAT_FALSE;

  enough_across = enough_lit (formula->sat, across, bulbs);
  enough_down = enough_lit (formula->sat, down, bulbs);
  enough = -pz_sat_new_variable (formula->sat);
  pz_sat_add_any (formula->sat, -enough, enough_across);
  pz_sat_add_any (formula->sat, -enough, enough_down);
  return enough;
}

PzGrid *
pz_formula_read (const PzFormula *formula)
{
  PzGrid *solution = pz_grid_copy (formula->layout->grid);

  for (PzCell cell = 0; cell < pz_grid_area (solution); cell++)
    if (pz_sat_holds (formula->sat, formula->bulb[cell]))
      solution->cells[cell] = PZ_AKARI_BULB;
  return solution;
}

gint64
pz_formula_allowance (const PzGrid *grid, const PzBudget *budget, guint conflicts)
{
  return (gint64) conflicts * budget->effort * SLOW_AREA / (SLOW_AREA + pz_grid_area (grid));
}
