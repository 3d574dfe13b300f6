#include "kinds/akari/deduce/trap.h"

#include "kinds/akari/par/branch-and-bound.h"
#include "kinds/akari/solve.h"

#define MOST_WORK 40000000

/* The count of bulbs above @par that most tries end with, or 0. */
static guint
find_commonest_miss (const GArray *histogram, guint par)
{
  guint commonest = 0;
  guint most = 0;

  for (guint bulbs = par + 1; bulbs < histogram->len; bulbs++)
    if (g_array_index (histogram, guint, bulbs) > most)
      {
        commonest = bulbs;
        most = g_array_index (histogram, guint, bulbs);
      }
  return commonest;
}

/* @witness is at par, and is replaced by one that has all the bulbs before the mistake. */
static PzCell
find_mistake (const PzGrid *grid, const GArray *order, PzGrid **witness, const PzBudget *budget)
{
  g_autoptr (PzLayout) layout = pz_layout_new (grid);
  g_autoptr (PzPropagator) propagator = pz_propagator_new (layout);
  PzAkariWork work = { (gint64) MOST_WORK * budget->effort, budget->cancellable };
  const guint par = pz_grid_count (*witness, PZ_AKARI_BULB);

  for (guint i = 0; i < order->len; i++)
    {
      const PzCell bulb = g_array_index (order, PzCell, i);
      g_autoptr (PzGrid) other = NULL;

      pz_propagator_choose (propagator, bulb, TRUE);
      if ((*witness)->cells[bulb] == PZ_AKARI_BULB)
        continue;
      other = pz_branch_and_bound_complete (propagator, par, &work);
      if (other == NULL)
        return pz_akari_work_remains (&work) ? bulb : PZ_CELL_NONE;
      pz_grid_replace (witness, other);
    }
  return PZ_CELL_NONE;
}

PzAkariTrap
pz_akari_find_trap (const PzGrid *grid, const PzGrid *cheapest, const PzAkariPlay *play,
                    const PzBudget *budget)
{
  const guint bulbs = find_commonest_miss (play->of[PZ_AKARI_PLAYER_GREEDY].histogram,
                                           pz_grid_count (cheapest, PZ_AKARI_BULB));
  g_autoptr (PzGrid) witness = pz_grid_ref (cheapest);
  PzAkariTrap trap = { 0 };

  if (bulbs == 0)
    return trap;

  trap.order = g_ptr_array_index (play->solutions, bulbs);
  trap.solution = pz_grid_with (grid, trap.order, PZ_AKARI_BULB);
  trap.mistake = find_mistake (grid, trap.order, &witness, budget);
  trap.at_par = pz_akari_nearest_solution (grid, witness, trap.solution, budget);
  return trap;
}

void
pz_akari_trap_clear (PzAkariTrap *trap)
{
  g_clear_pointer (&trap->solution, pz_grid_unref);
  g_clear_pointer (&trap->at_par, pz_grid_unref);
}
