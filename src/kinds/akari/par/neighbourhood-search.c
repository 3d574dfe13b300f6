#include "kinds/akari/par/neighbourhood-search.h"

#include "kinds/akari/par/branch-and-bound.h"

/* How far a window reaches from its centre, at first. It grows while it is solved within the work,
 * and shrinks otherwise. */
#define FIRST_REACH 10
#define WINDOW_WORK 1000000

/* Of setting up a window, for each cell of the board. */
#define SETUP_WORK 10

/* A new propagator that has the bulbs of @solution, but for those of @region in the window. */
static PzPropagator *
keep_bulbs_outside (const PzPropagator *propagator, const PzAkariRegion *region,
                    const PzGrid *solution, PzCell centre, int reach)
{
  const int width = (int) solution->width;
  g_autoptr (PzGrid) kept = pz_grid_copy (solution);
  PzPropagator *outside = pz_propagator_copy (propagator);

  for (guint i = 0; i < region->cells->len; i++)
    {
      const int cell = (int) pz_akari_region_cell (region, i);

      if (ABS (cell / width - (int) centre / width) <= reach
          && ABS (cell % width - (int) centre % width) <= reach)
        kept->cells[cell] = PZ_AKARI_WHITE;
    }
  for (PzCell cell = 0; cell < propagator->area; cell++)
    if (kept->cells[cell] == PZ_AKARI_BULB)
      pz_propagator_choose (outside, cell, TRUE);
  return outside;
}

/* Returns whether it came to an end. Another way with as many bulbs is taken too, which gives the
 * next window new chances. */
static gboolean
refill (const PzPropagator *outside, PzGrid *solution, PzAkariWork *work)
{
  g_autoptr (PzAkariRegion) window = pz_akari_region_new_whole (outside);
  g_autoptr (PzBranchAndBound) search = pz_branch_and_bound_new (outside, window);
  PzBounds bounds = { 0, pz_akari_region_count_bulbs (window, solution) + 1, solution };
  PzAkariWork slice = { WINDOW_WORK, work->cancellable };

  pz_branch_and_bound_advance (search, &bounds, &slice);
  work->left -= WINDOW_WORK - slice.left + (gint64) SETUP_WORK * outside->area;
  return pz_bounds_meet (&bounds);
}

void
pz_neighbourhood_search (const PzPropagator *propagator, const PzAkariRegion *region, PzRng *rng,
                         PzBounds *bounds, PzAkariWork *work)
{
  int reach = FIRST_REACH;

  while (!pz_bounds_meet (bounds) && pz_akari_work_remains (work))
    {
      const PzCell centre = pz_akari_region_cell (region, pz_rng_below (rng, region->cells->len));
      g_autoptr (PzPropagator) outside =
          keep_bulbs_outside (propagator, region, bounds->best, centre, reach);

      reach += refill (outside, bounds->best, work) ? 1 : -1;
      bounds->upper = pz_akari_region_count_bulbs (region, bounds->best);
    }
}
