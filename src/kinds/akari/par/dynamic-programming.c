#include "kinds/akari/par/dynamic-programming.h"

#include "kinds/akari/par/path-decomposition.h"
#include "kinds/akari/par/state-table.h"

/* The states of a run in the frontier. */
enum
{
  BULB_TO_COME,
  HAS_BULB,
  DARK,
};

#define UNCHANGED ((PzStateSource){ 0 })
#define UNREACHABLE ((PzStateSource){ .extra = PZ_STATE_TABLE_INFINITY })

/* The search for an order gets a wider beam for each so much work that a cell may take. */
#define WORK_PER_BEAM 16000
#define LEAST_BEAM 2
#define MOST_BEAM 512

/* The table may have a byte for each so much work, up to a limit. */
#define WORK_PER_BYTE 3
#define MOST_BYTES (450 << 20)

typedef struct
{
  const PzRelaxation *graph; /* only its runs, cells and clues matter */
  PzStateTable *table;
  guint *cells_left; /* for each vertex */
} Sweep;

/* Gives the entries in which @slot is in @state the lesser cost of two other states. */
static void
take_lesser (PzStateTable *table, guint slot, int state, int one, int other)
{
  PzStateSet entries = table->all;

  entries.states[slot] = (guint8) (1U << state);
  pz_state_table_update (table, &entries, (PzStateSource){ (one - state) * table->stride[slot] },
                         (PzStateSource){ (other - state) * table->stride[slot] });
}

/* Rules out the entries in which both slots, which may be the same, are in @state. */
static void
rule_out (PzStateTable *table, guint slot, guint other_slot, guint state)
{
  PzStateSet entries = table->all;

  entries.states[slot] = entries.states[other_slot] = (guint8) (1U << state);
  pz_state_table_update (table, &entries, UNREACHABLE, UNREACHABLE);
}

static void
introduce (Sweep *sweep, guint vertex)
{
  const guint states = pz_path_vertex_states (sweep->graph, vertex);
  const guint slot = pz_state_table_add (sweep->table, vertex, states);

  for (guint state = 1; state < states; state++)
    if (vertex < sweep->graph->n_runs && state == DARK)
      take_lesser (sweep->table, slot, DARK, BULB_TO_COME, BULB_TO_COME);
    else
      rule_out (sweep->table, slot, slot, state);
}

/* A bulb here takes both runs from BULB_TO_COME to HAS_BULB, and counts one up in each clue. */
static void
allow_bulb (Sweep *sweep, const PzPathStep *step)
{
  PzStateSet entries = sweep->table->all;
  PzStateSource before = { .extra = 1 };

  for (guint i = 0; i < step->n_vertices; i++)
    {
      const guint slot = pz_state_table_find (sweep->table, step->vertices[i]);

      entries.states[slot] &= i < 2 ? 1U << HAS_BULB : (guint8) ~1U;
      before.offset -= sweep->table->stride[slot];
    }
  pz_state_table_update (sweep->table, &entries, before, UNCHANGED);
}

/* A clue's state is how many more bulbs it has than it must have by now. That keeps it below three,
 * and leaves the clue met in state 0 after its last cell. */
static void
demand_bulb (Sweep *sweep, guint vertex)
{
  const int last = (int) pz_path_vertex_states (sweep->graph, vertex) - 1;
  const guint slot = pz_state_table_find (sweep->table, vertex);

  take_lesser (sweep->table, slot, 0, 1, 1);
  if (sweep->cells_left[vertex] == 0)
    return;
  take_lesser (sweep->table, slot, 1, last, last);
  rule_out (sweep->table, slot, slot, last);
}

static void
leave_cell (Sweep *sweep, guint vertex)
{
  const PzRelaxation *graph = sweep->graph;
  const guint slot = pz_state_table_find (sweep->table, vertex);
  const int cells_left = (int) --sweep->cells_left[vertex];

  if (vertex >= graph->n_runs && cells_left < graph->clues[vertex - graph->n_runs].lack)
    demand_bulb (sweep, vertex);
  if (cells_left > 0)
    return;
  if (vertex < graph->n_runs)
    take_lesser (sweep->table, slot, 0, HAS_BULB, graph->runs[vertex].least > 0 ? HAS_BULB : DARK);
  pz_state_table_remove (sweep->table, slot);
}

static void
visit_cell (Sweep *sweep, const PzPathStep *step)
{
  const PzRelaxationCell *cell = &sweep->graph->cells[step->cell];

  for (guint i = 0; i < step->n_vertices; i++)
    if (pz_state_table_find (sweep->table, step->vertices[i]) == sweep->table->n_slots)
      introduce (sweep, step->vertices[i]);
  if (pz_iterate_is_free (&cell->cover_dual))
    rule_out (sweep->table, pz_state_table_find (sweep->table, cell->across),
              pz_state_table_find (sweep->table, cell->down), DARK);
  if (pz_iterate_is_free (&cell->bulb))
    allow_bulb (sweep, step);
  for (guint i = 0; i < step->n_vertices; i++)
    leave_cell (sweep, step->vertices[i]);
}

/* Returns FALSE if it is cancelled, or @table grows past @most_bytes. */
static gboolean
sweep_cells (const PzRelaxation *graph, const GArray *order, PzStateTable *table, gssize most_bytes,
             GCancellable *cancellable)
{
  const PzPathStep *steps = (const PzPathStep *) order->data;
  g_autofree guint *cells_left = g_new0 (guint, graph->n_runs + graph->n_clues);
  Sweep sweep = { graph, table, cells_left };

  for (guint i = 0; i < order->len; i++)
    for (guint j = 0; j < steps[i].n_vertices; j++)
      cells_left[steps[i].vertices[j]]++;
  for (guint i = 0; i < order->len; i++)
    {
      visit_cell (&sweep, &steps[i]);
      if (table->most_size > most_bytes || g_cancellable_is_cancelled (cancellable))
        return FALSE;
    }
  return TRUE;
}

gboolean
pz_dynamic_programming_try (const PzPropagator *propagator, const PzAkariRegion *region,
                            gint64 most_work, PzBounds *bounds, PzAkariWork *work)
{
  const gint64 beam_width = most_work / WORK_PER_BEAM / MAX (region->cells->len, 1);
  const gssize most_bytes = (gssize) MIN (most_work / WORK_PER_BYTE, MOST_BYTES);
  const PzPathLimits limits = { (guint) MIN (beam_width, MOST_BEAM), (double) most_bytes };
  g_autoptr (PzRelaxation) graph = NULL;
  g_autoptr (GArray) order = NULL;
  g_autoptr (PzStateTable) dry_run = pz_state_table_new (0);
  g_autoptr (PzStateTable) table = NULL;

  if (beam_width < LEAST_BEAM)
    return FALSE;
  graph = pz_relaxation_new (propagator, region);
  order = pz_path_decomposition_find (graph, &limits, work);
  if (order == NULL || !sweep_cells (graph, order, dry_run, most_bytes, work->cancellable))
    return FALSE;
  if (dry_run->work > most_work)
    return FALSE;

  table = pz_state_table_new (dry_run->most_size);
  work->left -= dry_run->work;
  if (table->costs == NULL || !sweep_cells (graph, order, table, most_bytes, work->cancellable))
    return FALSE;
  bounds->lower = MAX (bounds->lower, table->costs[0]);
  return TRUE;
}
