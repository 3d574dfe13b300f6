#include "kinds/akari/par/certificate.h"

#include <math.h>

/* Costs are counted in these parts of a bulb. */
#define ONE_BULB ((gint64) 1 << 20)

/* No useful dual comes near this, and sums of smaller ones cannot overflow. */
#define MOST_DUAL 1e4F

/* With the constraints moved into the objective (Lagrangian relaxation), each row run takes its
 * cheapest bulb or stays dark, and each column run is lit or dark, all regardless of the others.
 * That costs no more than any solution. */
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

/* The dual of an inequality must not be negative. */
static gint64
exact (const PzIterate *dual, gboolean may_be_negative)
{
  const float value = dual->value;

  return fabsf (value) < MOST_DUAL && (value > 0 || may_be_negative)
             ? (gint64) (value * (float) ONE_BULB)
             : 0;
}

static void
dualise_runs_and_cells (Costs *costs, const PzRelaxation *relaxation)
{
  for (guint i = 0; i < relaxation->n_runs; i++)
    costs->lit[i] = exact (&relaxation->runs[i].dual, TRUE);
  for (guint i = 0; i < relaxation->n_cells; i++)
    {
      const PzRelaxationCell *cell = &relaxation->cells[i];
      const gint64 cover = exact (&cell->cover_dual, FALSE);

      costs->bound += cover;
      costs->lit[cell->across] -= cover;
      costs->lit[cell->down] -= cover;
      costs->bulb[i] = ONE_BULB + cover - exact (&relaxation->runs[cell->across].dual, TRUE)
                       - exact (&relaxation->runs[cell->down].dual, TRUE);
    }
}

static void
dualise_clue (Costs *costs, const PzRelaxationClue *clue)
{
  const gint64 dual = exact (&clue->dual, TRUE);

  costs->bound -= dual * clue->lack;
  for (guint i = 0; i < clue->n_cells; i++)
    costs->bulb[clue->cells[i]] += dual;
}

/* Give each vertex any weight, and each edge the lesser weight of its ends. If all rows are lit,
 * the lit vertices outweigh the edges with bulbs by at least the weight of the rows, since each
 * such edge has a lit column of its own. Otherwise the same holds for the columns. */
static void
dualise_biclique (Costs *costs, const PzRelaxation *relaxation, const PzBiclique *biclique)
{
  const PzBicliqueVertex *vertices = relaxation->vertices;
  gint64 sides[2] = { 0, 0 };

  for (guint i = biclique->first_row; i < biclique->end_vertex; i++)
    {
      const gint64 weight = exact (&vertices[i].dual, FALSE);

      sides[i >= biclique->first_column] += weight;
      costs->lit[vertices[i].run] -= weight;
    }
  for (guint i = biclique->first_edge; i < biclique->end_edge; i++)
    {
      const PzBicliqueEdge *edge = &relaxation->edges[i];
      const gint64 row = exact (&vertices[edge->row].dual, FALSE);
      const gint64 column = exact (&vertices[edge->column].dual, FALSE);

      costs->bulb[edge->cell] += MIN (row, column);
    }
  costs->bound += MIN (sides[0], sides[1]);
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
      if (pz_iterate_is_free (&relaxation->cells[i].bulb))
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

  dualise_runs_and_cells (&costs, relaxation);
  for (guint i = 0; i < relaxation->n_clues; i++)
    dualise_clue (&costs, &relaxation->clues[i]);
  for (guint i = 0; i < relaxation->n_bicliques; i++)
    dualise_biclique (&costs, relaxation, &relaxation->bicliques[i]);
  choose_cheapest (&costs, relaxation);
  return costs;
}

double
pz_certify_lower_bound (const PzRelaxation *relaxation)
{
  g_auto (Costs) costs = work_out_costs (relaxation);

  return (double) MAX (costs.bound, 0) / ONE_BULB;
}

/* No two row runs share a bulb, nor do two column runs. The relaxation knows that too, but with
 * long runs its duals are slow to show it. */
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
