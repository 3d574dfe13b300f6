#include "kinds/akari/par.h"

#include "kinds/akari/par/enumeration.h"
#include "kinds/akari/par/portfolio.h"
#include "kinds/akari/report.h"
#include "kinds/akari/solve.h"
#include "kinds/akari/solve/formula.h"

/* The search for a dearer solution serves only a warning, so it gives up early. */
#define DEARER_CONFLICTS 2000
#define DEARER_MOST_RUNS 600

void
pz_akari_offer_solution (PzReport *report, const PzGrid *solution)
{
  const guint bulbs = pz_grid_count (solution, PZ_AKARI_BULB);
  g_autoptr (PzGrid) beaten = NULL;

  if (bulbs >= pz_akari_report (report)->par_upper)
    return;

  beaten = g_steal_pointer (&report->solution);
  report->solution = pz_grid_ref (solution);
  pz_akari_report_writable (report)->par_upper = bulbs;
  report->solutions = PZ_SOLUTIONS_MANY;
  pz_grid_replace (&report->second_solution, beaten);
}

static void
narrow (const PzPropagator *propagator, const PzBudget *budget, PzReport *report)
{
  g_autoptr (PzPortfolio) portfolio = pz_portfolio_new (propagator, report->solution, budget);
  gboolean goes_on = TRUE;

  while (goes_on)
    {
      g_autoptr (PzGrid) best = NULL;
      const guint gap = pz_akari_report (report)->par_upper - pz_akari_report (report)->par_lower;

      goes_on = pz_portfolio_advance (portfolio);
      best = pz_portfolio_read (portfolio);
      pz_akari_offer_solution (report, best);
      pz_akari_report_writable (report)->par_lower = pz_portfolio_lower_bound (portfolio);
      if (pz_akari_report (report)->par_upper - pz_akari_report (report)->par_lower < gap)
        pz_budget_tell (budget, report);
    }
}

void
pz_akari_search_par (const PzPropagator *propagator, const PzBudget *budget, PzReport *report)
{
  report->solutions =
      pz_akari_count_from (propagator, budget, &report->solution, &report->second_solution);
  if (report->solution == NULL)
    return;

  pz_akari_report_writable (report)->par_upper = pz_grid_count (report->solution, PZ_AKARI_BULB);
  pz_akari_report_writable (report)->par_lower = report->solutions == PZ_SOLUTIONS_ONE
                                                     ? pz_akari_report (report)->par_upper
                                                     : MIN (pz_akari_report (report)->par_upper, 1);
  if (report->second_solution != NULL)
    pz_akari_offer_solution (report, report->second_solution);
  pz_budget_tell (budget, report);
  if (pz_akari_report (report)->par_lower < pz_akari_report (report)->par_upper)
    narrow (propagator, budget, report);
}

void
pz_akari_find_par (const PzGrid *grid, const PzBudget *budget, PzReport *report)
{
  g_autoptr (PzLayout) layout = pz_layout_new (grid);
  g_autoptr (PzPropagator) propagator = pz_propagator_new (layout);

  /* This alone settles most finished boards. */
  pz_propagator_probe (propagator, budget->cancellable);
  if (!propagator->broken && pz_enumerate_solutions (propagator, report))
    pz_budget_tell (budget, report);
  else
    pz_akari_search_par (propagator, budget, report);
}

guint
pz_akari_proven_par (const PzGrid *grid, const PzBudget *budget)
{
  const PzBudget silent = pz_budget_silent (budget);
  g_autoptr (PzReport) report = pz_report_new (&pz_akari_kind);

  pz_akari_find_par (grid, &silent, report);
  return pz_akari_has_proven_par (report) ? pz_akari_report (report)->par_upper : 0;
}

gboolean
pz_akari_has_most_bulbs (const PzGrid *grid, const PzGrid *solution, const PzBudget *budget)
{
  g_autoptr (PzLayout) layout = pz_layout_new (grid);
  g_autoptr (PzPropagator) propagator = pz_propagator_new (layout);
  g_autoptr (PzFormula) formula = NULL;
  g_autoptr (GPtrArray) regions = NULL;
  gint64 conflicts = pz_formula_allowance (grid, budget, DEARER_CONFLICTS);

  pz_propagator_probe (propagator, budget->cancellable);
  formula = pz_formula_new (propagator, budget->cancellable);
  regions = pz_akari_regions_find (propagator);
  for (guint i = 0; i < regions->len; i++)
    {
      const PzAkariRegion *region = g_ptr_array_index (regions, i);
      PzLiteral dearer;

      if (region->runs->len > DEARER_MOST_RUNS || conflicts <= 0)
        return FALSE;
      dearer =
          pz_formula_at_least (formula, region, pz_akari_region_count_bulbs (region, solution) + 1);
      if (dearer == PZ_SAT_FALSE)
        continue;
      pz_sat_assume (formula->sat, dearer);
      if (pz_sat_solve (formula->sat, &conflicts) != PZ_SAT_REFUTED)
        return FALSE;
    }
  return TRUE;
}
