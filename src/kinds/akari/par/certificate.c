#include "kinds/akari/par/certificate.h"

#include <math.h>

/* Costs are counted in these parts of a bulb. */
#define ONE_BULB ((gint64) 1 << 20)

/* No useful multiplier comes near this, and sums of smaller ones cannot overflow. */
#define MOST_MULTIPLIER 1e4F

/* With the constraints priced in, each row run takes its cheapest bulb or stays dark, and each
 * column run is lit or dark, all regardless of the others. That costs no more than any solution. */
typedef struct
{
  gint64 bound;
  gint64 *lit;      /* for each run: what lighting it costs */
  gint64 *bulb;     /* for each cell: what a bulb costs, with lighting its row run */
  gint64 *cheapest; /* for each run: what its cheapest choice costs */
} Costs;

static void
clear_costs (Costs *costs)
{
  g_free (costs->lit);
  g_free (costs->bulb);
  g_free (costs->cheapest);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Costs, clear_costs)

/* The multiplier of an inequality must not be negative. */
static gint64
exact (const PzEstimate *multiplier, gboolean may_be_negative)
{
  const float value = multiplier->value;

  return fabsf (value) < MOST_MULTIPLIER && (value > 0 || may_be_negative)
             ? (gint64) (value * (float) ONE_BULB)
             : 0;
}

static void
price_runs_and_cells (Costs *costs, const PzRelaxation *relaxation)
{
  for (guint i = 0; i < relaxation->n_runs; i++)
    costs->lit[i] = exact (&relaxation->runs[i].price, TRUE);
  for (guint i = 0; i < relaxation->n_cells; i++)
    {
      const PzRelaxationCell *cell = &relaxation->cells[i];
      const gint64 need = exact (&cell->need, FALSE);

      costs->bound += need;
      costs->lit[cell->across] -= need;
      costs->lit[cell->down] -= need;
      costs->bulb[i] = ONE_BULB + need - exact (&relaxation->runs[cell->across].price, TRUE)
                       - exact (&relaxation->runs[cell->down].price, TRUE);
    }
}

static void
price_condition (Costs *costs, const PzCondition *condition)
{
  const gint64 force = exact (&condition->force, condition->is_exact);

  costs->bound += force * condition->total;
  for (guint i = 0; i < condition->n_runs; i++)
    costs->lit[condition->runs[i]] -= force;
  for (guint i = 0; i < condition->n_cells; i++)
    costs->bulb[condition->cells[i]] += force;
}

static void
choose_cheapest (Costs *costs, const PzRelaxation *relaxation)
{
  for (guint i = 0; i < relaxation->n_runs; i++)
    {
      /* A run that must be lit has an open cell, so this never stands. */
      const gint64 dark = relaxation->runs[i].least > 0 ? G_MAXINT64 : 0;

      costs->cheapest[i] = relaxation->runs[i].is_across ? dark : MIN (dark, costs->lit[i]);
    }
  for (guint i = 0; i < relaxation->n_cells; i++)
    {
      const guint across = relaxation->cells[i].across;

      costs->bulb[i] += costs->lit[across];
      if (pz_estimate_is_free (&relaxation->cells[i].bulb))
        costs->cheapest[across] = MIN (costs->cheapest[across], costs->bulb[i]);
    }
  for (guint i = 0; i < relaxation->n_runs; i++)
    costs->bound += costs->cheapest[i];
}

static Costs
work_out_costs (const PzRelaxation *relaxation)
{
  Costs costs = { .lit = g_new0 (gint64, relaxation->n_runs),
                  .bulb = g_new0 (gint64, relaxation->n_cells),
                  .cheapest = g_new0 (gint64, relaxation->n_runs) };

  price_runs_and_cells (&costs, relaxation);
  for (guint i = 0; i < relaxation->conditions->len; i++)
    price_condition (&costs, pz_relaxation_condition (relaxation, i));
  choose_cheapest (&costs, relaxation);
  return costs;
}

guint
pz_certify_lower_bound (const PzRelaxation *relaxation)
{
  g_auto (Costs) costs = work_out_costs (relaxation);

  return (guint) ((MAX (costs.bound, 0) + ONE_BULB - 1) / ONE_BULB);
}

/* No two row runs share a bulb, nor do two column runs. The relaxation knows that too, but with
 * long runs its multipliers are slow to show it. */
static int
count_bulbs_owed (const PzRelaxation *relaxation)
{
  int across = 0;
  int down = 0;

  for (guint i = 0; i < relaxation->n_runs; i++)
    if (relaxation->runs[i].least > 0)
      {
        across += relaxation->runs[i].is_across;
        down += !relaxation->runs[i].is_across;
      }
  return MAX (across, down);
}

gboolean
pz_certify_at_most (const PzRelaxation *relaxation, int bulbs, PzPropagator *propagator)
{
  g_auto (Costs) costs = work_out_costs (relaxation);
  const gint64 spare = bulbs * ONE_BULB - costs.bound;

  if (spare < 0 || count_bulbs_owed (relaxation) > bulbs)
    return FALSE;

  /* A choice that costs more than the cheapest, by more than there is to spare, is out. */
  for (guint i = 0; i < relaxation->n_cells; i++)
    {
      const PzRelaxationCell *cell = &relaxation->cells[i];
      const gint64 extra = costs.bulb[i] - costs.cheapest[cell->across] + costs.lit[cell->down]
                           - costs.cheapest[cell->down];

      if (extra > spare && !pz_propagator_choose (propagator, cell->cell, FALSE))
        return FALSE;
    }
  for (guint i = 0; i < relaxation->n_runs; i++)
    if (-costs.cheapest[i] > spare
        && !pz_propagator_choose (propagator,
                                  pz_propagator_run (propagator, relaxation->runs[i].run), TRUE))
      return FALSE;
  return TRUE;
}
