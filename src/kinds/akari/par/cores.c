#include "kinds/akari/par/cores.h"

#include <string.h>

#include "kinds/akari/solve/formula.h"
#include "sat/minimiser.h"

/* The work of a conflict: so much, and so much for each run with a choice. */
#define CONFLICT_WORK 3000
#define CONFLICT_WORK_PER_RUN 12

struct PzCores
{
  PzFormula *formula;
  PzMinimiser *minimiser; /* of the lit runs, of which each bulb makes two */
  guint bulbs_placed;
  guint conflict_work;
};

PzCores *
pz_cores_new (const PzPropagator *propagator, GCancellable *cancellable)
{
  g_autoptr (GArray) costs = pz_literals_new ();
  PzCores *cores = g_new (PzCores, 1);

  cores->formula = pz_formula_new (propagator, cancellable);
  for (guint run = 0; run < propagator->layout->runs->count; run++)
    if (pz_propagator_run_has_choice (propagator, run))
      pz_literals_add (costs, cores->formula->lit[run]);
  cores->minimiser = pz_minimiser_new (cores->formula->sat, costs);
  cores->bulbs_placed = propagator->bulbs;
  cores->conflict_work = CONFLICT_WORK + CONFLICT_WORK_PER_RUN * costs->len;
  return cores;
}

void
pz_cores_free (PzCores *cores)
{
  pz_minimiser_free (cores->minimiser);
  pz_formula_free (cores->formula);
  g_free (cores);
}

void
pz_cores_advance (PzCores *cores, PzBounds *bounds, PzAkariWork *work)
{
  /* The number of lit runs is even, so the last core need not be found. */
  const guint enough = 2 * (bounds->upper - cores->bulbs_placed) - 1;
  gint64 conflicts = work->left / cores->conflict_work;
  guint lower;

  if (pz_bounds_meet (bounds))
    return;

  if (pz_minimiser_advance (cores->minimiser, enough, &conflicts))
    {
      g_autoptr (PzGrid) solution = pz_formula_read (cores->formula);

      memcpy (bounds->best->cells, solution->cells, pz_grid_area (solution) * sizeof (PzToken));
      bounds->upper = pz_grid_count (solution, PZ_AKARI_BULB);
    }
  lower = cores->bulbs_placed + (pz_minimiser_lower_bound (cores->minimiser) + 1) / 2;
  bounds->lower = MAX (bounds->lower, lower);
  work->left = conflicts * cores->conflict_work;
}
