#include "kinds/akari/solver/formula.h"

#include "sat/counter.h"

/* The area at which a conflict takes about twice as long as on a small board. */
#define SLOW_AREA 2500

static PzLiteral
forbid_glare (PzFormula *formula, const PzRun *run)
{
  PzLiteral bulbs[PZ_AKARI_MAX_SIDE];

  for (guint i = 0; i < run->length; i++)
    bulbs[i] = formula->bulb[pz_run_cell (run, i)];
  return pz_sat_add_at_most_one (formula->sat, bulbs, run->length);
}

PzFormula *
pz_formula_new_bare (const PzGrid *grid, GCancellable *cancellable)
{
  PzFormula *formula = g_new0 (PzFormula, 1);

  formula->grid = grid;
  formula->runs = pz_runs_new (grid);
  formula->sat = pz_sat_new (cancellable);
  formula->bulb = g_new (PzLiteral, pz_grid_area (grid));
  formula->lit = g_new (PzLiteral, formula->runs->count);

  /* Bulbs come first, so that the solver starts by placing them. Choosing which runs are lit would
   * set it pigeonhole problems. */
  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    formula->bulb[cell] =
        pz_akari_is_wall (grid->cells[cell]) ? PZ_SAT_FALSE : pz_sat_new_variable (formula->sat);
  for (guint run = 0; run < formula->runs->count; run++)
    formula->lit[run] = forbid_glare (formula, &formula->runs->all[run]);
  return formula;
}

PzFormula *
pz_formula_new (const PzGrid *grid, GCancellable *cancellable)
{
  PzFormula *formula = pz_formula_new_bare (grid, cancellable);

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    pz_formula_require_cell (formula, cell, PZ_SAT_TRUE);
  return formula;
}

void
pz_formula_free (PzFormula *formula)
{
  pz_runs_free (formula->runs);
  pz_sat_free (formula->sat);
  g_free (formula->bulb);
  g_free (formula->lit);
  g_free (formula);
}

/* A cell is lit when its row run or its column run holds a bulb. */
static void
require_light (PzFormula *formula, PzCell cell, PzLiteral condition)
{
  pz_sat_add_any (formula->sat, -condition, formula->lit[formula->runs->across[cell]],
                  formula->lit[formula->runs->down[cell]]);
}

static void
require_clue (PzFormula *formula, PzCell cell, PzLiteral condition)
{
  PzCell sides[PZ_AKARI_MAX_CLUE];
  PzLiteral bulbs[PZ_AKARI_MAX_CLUE];
  const guint count = pz_akari_white_sides (formula->grid, cell, sides);

  for (guint i = 0; i < count; i++)
    bulbs[i] = formula->bulb[sides[i]];
  pz_sat_add_exactly (formula->sat, condition, bulbs, count,
                      pz_akari_clue_value (formula->grid->cells[cell]));
}

void
pz_formula_require_cell (PzFormula *formula, PzCell cell, PzLiteral condition)
{
  const PzToken token = formula->grid->cells[cell];

  if (pz_akari_is_clue (token))
    require_clue (formula, cell, condition);
  else if (!pz_akari_is_wall (token))
    require_light (formula, cell, condition);
}

static void
limit_true (PzSat *sat, const PzLiteral *literals, guint count, guint limit)
{
  g_autoptr (GArray) counter = pz_sat_add_counter (sat, literals, count, limit);

  pz_sat_add_any (sat, pz_counter_at_most (counter, limit));
}

/* Each bulb lights one row run and one column run, so either kind counts the bulbs. Counting both
 * spares the solver a pigeonhole proof of that. */
void
pz_formula_require_at_most (PzFormula *formula, guint bulbs)
{
  const guint n_across = formula->runs->n_across;

  limit_true (formula->sat, formula->lit, n_across, bulbs);
  limit_true (formula->sat, formula->lit + n_across, formula->runs->count - n_across, bulbs);
}

void
pz_formula_require_at_least (PzFormula *formula, guint bulbs)
{
  const guint n_across = formula->runs->n_across;
  const guint n_down = formula->runs->count - n_across;
  g_autofree PzLiteral *dark = g_new (PzLiteral, formula->runs->count);

  if (bulbs > MIN (n_across, n_down))
    {
      pz_sat_add_any (formula->sat, PZ_SAT_FALSE);
      return;
    }
  for (guint run = 0; run < formula->runs->count; run++)
    dark[run] = -formula->lit[run];
  limit_true (formula->sat, dark, n_across, n_across - bulbs);
  limit_true (formula->sat, dark + n_across, n_down, n_down - bulbs);
}

PzGrid *
pz_formula_read (const PzFormula *formula)
{
  PzGrid *solution = pz_grid_copy (formula->grid);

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
