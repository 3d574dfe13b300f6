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
price_runs_and_cells (Costs *costs, const PzProgramme *programme)
{
  for (guint i = 0; i < programme->n_runs; i++)
    costs->lit[i] = exact (&programme->runs[i].price, TRUE);
  for (guint i = 0; i < programme->n_cells; i++)
    {
      const PzProgrammeCell *cell = &programme->cells[i];
      const gint64 need = exact (&cell->need, FALSE);

      costs->bound += need;
      costs->lit[cell->across] -= need;
      costs->lit[cell->down] -= need;
      costs->bulb[i] = ONE_BULB + need - exact (&programme->runs[cell->across].price, TRUE)
                       - exact (&programme->runs[cell->down].price, TRUE);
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
choose_cheapest (Costs *costs, const PzProgramme *programme)
{
  for (guint i = 0; i < programme->n_runs; i++)
    {
      /* A run that must be lit has an open cell, so this never stands. */
      const gint64 dark = programme->runs[i].least > 0 ? G_MAXINT64 : 0;

      costs->cheapest[i] = programme->runs[i].is_across ? dark : MIN (dark, costs->lit[i]);
    }
  for (guint i = 0; i < programme->n_cells; i++)
    {
      const guint across = programme->cells[i].across;

      costs->bulb[i] += costs->lit[across];
      if (pz_estimate_is_free (&programme->cells[i].bulb))
        costs->cheapest[across] = MIN (costs->cheapest[across], costs->bulb[i]);
    }
  for (guint i = 0; i < programme->n_runs; i++)
    costs->bound += costs->cheapest[i];
}

static Costs
work_out_costs (const PzProgramme *programme)
{
  Costs costs = { .lit = g_new0 (gint64, programme->n_runs),
                  .bulb = g_new0 (gint64, programme->n_cells),
                  .cheapest = g_new0 (gint64, programme->n_runs) };

  price_runs_and_cells (&costs, programme);
  for (guint i = 0; i < programme->conditions->len; i++)
    price_condition (&costs, pz_programme_condition (programme, i));
  choose_cheapest (&costs, programme);
  return costs;
}

guint
pz_certify_lower_bound (const PzProgramme *programme)
{
  g_auto (Costs) costs = work_out_costs (programme);

  return (guint) ((MAX (costs.bound, 0) + ONE_BULB - 1) / ONE_BULB);
}

/* No two row runs share a bulb, nor do two column runs. The programme knows that too, but with long
 * runs its multipliers are slow to show it. */
static int
count_bulbs_owed (const PzProgramme *programme)
{
  int across = 0;
  int down = 0;

  for (guint i = 0; i < programme->n_runs; i++)
    if (programme->runs[i].least > 0)
      {
        across += programme->runs[i].is_across;
        down += !programme->runs[i].is_across;
      }
  return MAX (across, down);
}

gboolean
pz_certify_at_most (const PzProgramme *programme, int bulbs, PzPartial *partial)
{
  g_auto (Costs) costs = work_out_costs (programme);
  const gint64 spare = bulbs * ONE_BULB - costs.bound;

  if (spare < 0 || count_bulbs_owed (programme) > bulbs)
    return FALSE;

  /* A choice that costs more than the cheapest, by more than there is to spare, is out. */
  for (guint i = 0; i < programme->n_cells; i++)
    {
      const PzProgrammeCell *cell = &programme->cells[i];
      const gint64 extra = costs.bulb[i] - costs.cheapest[cell->across] + costs.lit[cell->down]
                           - costs.cheapest[cell->down];

      if (extra > spare && !pz_partial_choose (partial, cell->cell, FALSE))
        return FALSE;
    }
  for (guint i = 0; i < programme->n_runs; i++)
    if (-costs.cheapest[i] > spare
        && !pz_partial_choose (partial, pz_partial_run (partial, programme->runs[i].run), TRUE))
      return FALSE;
  return TRUE;
}
