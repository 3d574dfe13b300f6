/* A vertex that stands for k runs is in one of these states:
 *
 *   0 to k        all of them are to be lit, and so many have their bulb
 *   k + 1 to 2k   one is to stay dark, and 0 to k - 1 of the others have a bulb
 *
 * A clue's state is how many more bulbs it has than it must have by now. That keeps it below three,
 * and leaves the clue met in state 0 after its last cell. */
#include "kinds/akari/par/dynamic-programming.h"

#include "kinds/akari/par/path-decomposition.h"
#include "kinds/akari/par/state-table.h"

/* The search for an order gets a wider beam for each so much work that a cell may take. */
#define WORK_PER_BEAM 16000
#define LEAST_BEAM 2
#define MOST_BEAM 512
#define DIRECTED_BEAM_SHARE 8

/* The table may have a byte for each so much work, up to a limit. */
#define WORK_PER_BYTE 3
#define MOST_BYTES (1 << 30)

/* However many boards are checked at once, only one has a larger table than this. */
#define LARGE_BYTES (1 << 28)
#define WAIT_MICROSECONDS 10000

static const PzStateSource unchanged = { 0 };
static const PzStateSource unreachable = { .extra = PZ_STATE_TABLE_INFINITY };

/* Down and to the right: see PzPathLimits. Through a lattice, the narrowest way is slanted. */
static const int directions[][2] = { { 0, 0 }, { 1, 0 },  { 0, 1 }, { 2, 1 }, { 2, -1 },
                                     { 1, 2 }, { -1, 2 }, { 1, 1 }, { 1, -1 } };

typedef struct
{
  const PzRunGraph *graph;
  PzStateTable *table;
  guint *edges_left; /* for each vertex */
} Frontier;

/* An order of the edges, and what the table then takes. */
typedef struct
{
  GArray *order;
  gssize bytes;
  gint64 work;
} Plan;

/* Gives the entries in which @slot is in @state the lesser cost of two states. */
static void
take_lesser (PzStateTable *table, guint slot, guint state, guint one, guint other)
{
  const gssize stride = table->stride[slot];
  PzStateSet entries = table->all;

  entries.states[slot] = 1U << state;
  pz_state_table_update (table, &entries, (PzStateSource){ ((int) one - (int) state) * stride },
                         (PzStateSource){ ((int) other - (int) state) * stride });
}

static void
rule_out (PzStateTable *table, guint slot, guint32 states)
{
  PzStateSet entries = table->all;

  entries.states[slot] &= states;
  pz_state_table_update (table, &entries, unreachable, unreachable);
}

/* A bit for each state in which @vertex has no bulb. */
static guint32
states_without_bulb (const PzRunVertex *vertex)
{
  return vertex->may_be_dark ? 1U | 2U << vertex->bulbs : 1U;
}

static void
introduce (Frontier *frontier, guint index)
{
  const PzRunVertex *vertex = &frontier->graph->vertices[index];
  const guint slot = pz_state_table_add (frontier->table, index, vertex->states);

  rule_out (frontier->table, slot, ~states_without_bulb (vertex));
  if (vertex->may_be_dark)
    take_lesser (frontier->table, slot, vertex->bulbs + 1, 0, 0);
}

static void
require_light (Frontier *frontier, const PzRunEdge *edge)
{
  PzStateSet both_dark = frontier->table->all;

  for (guint i = 0; i < 2; i++)
    both_dark.states[pz_state_table_find (frontier->table, edge->vertices[i])] &=
        ~1U << frontier->graph->vertices[edge->vertices[i]].bulbs;
  pz_state_table_update (frontier->table, &both_dark, unreachable, unreachable);
}

/* A bulb here takes each vertex to its next state. Where both stand for several runs, the edge
 * stands for several cells, and may get several bulbs. */
static void
allow_bulbs (Frontier *frontier, const PzRunEdge *edge)
{
  const PzRunVertex *vertices = frontier->graph->vertices;
  const guint most = MIN (vertices[edge->vertices[0]].bulbs, vertices[edge->vertices[1]].bulbs);
  PzStateSet entries = frontier->table->all;
  PzStateSource before = { .extra = 1 };

  for (guint i = 0; i < edge->n_vertices; i++)
    {
      const guint slot = pz_state_table_find (frontier->table, edge->vertices[i]);

      entries.states[slot] &= ~states_without_bulb (&vertices[edge->vertices[i]]);
      before.offset -= frontier->table->stride[slot];
    }
  for (guint i = 0; i < most; i++)
    pz_state_table_update (frontier->table, &entries, before, unchanged);
}

/* The clue in @slot must have one more bulb by now. */
static void
demand_bulb (PzStateTable *table, guint slot, const PzRunVertex *clue)
{
  for (guint state = 0; state + 1 < clue->states; state++)
    take_lesser (table, slot, state, state + 1, state + 1);
  rule_out (table, slot, 1U << (clue->states - 1));
}

/* Gathers in state 0 the least cost of the states in which no bulb is still to come. */
static void
finish_run (PzStateTable *table, guint slot, const PzRunVertex *run)
{
  take_lesser (table, slot, 0, run->bulbs, run->states - 1);
  for (guint state = run->bulbs + 1; state + 1 < run->states; state++)
    take_lesser (table, slot, 0, 0, state);
}

static void
leave_edge (Frontier *frontier, guint index)
{
  const PzRunVertex *vertex = &frontier->graph->vertices[index];
  const guint slot = pz_state_table_find (frontier->table, index);
  const guint edges_left = --frontier->edges_left[index];

  if (index >= frontier->graph->n_runs && edges_left < vertex->bulbs)
    demand_bulb (frontier->table, slot, vertex);
  if (index < frontier->graph->n_runs && edges_left == 0)
    finish_run (frontier->table, slot, vertex);
  if (edges_left == 0)
    pz_state_table_remove (frontier->table, slot);
}

static void
visit_edge (Frontier *frontier, const PzRunEdge *edge)
{
  for (guint i = 0; i < edge->n_vertices; i++)
    if (pz_state_table_find (frontier->table, edge->vertices[i]) == frontier->table->n_slots)
      introduce (frontier, edge->vertices[i]);
  if (edge->may_be_dark)
    require_light (frontier, edge);
  if (edge->is_open)
    allow_bulbs (frontier, edge);
  for (guint i = 0; i < edge->n_vertices; i++)
    leave_edge (frontier, edge->vertices[i]);
}

/* Returns FALSE if it is cancelled, or @table grows past @most_bytes. */
static gboolean
visit_edges (const PzRunGraph *graph, const GArray *order, PzStateTable *table, gssize most_bytes)
{
  g_autofree guint *edges_left = g_new (guint, graph->n_vertices);
  Frontier frontier = { graph, table, edges_left };

  for (guint i = 0; i < graph->n_vertices; i++)
    edges_left[i] = graph->vertices[i].degree;
  for (guint i = 0; i < order->len; i++)
    {
      visit_edge (&frontier, &g_array_index (order, PzRunEdge, i));
      if (table->most_size > most_bytes || g_cancellable_is_cancelled (table->cancellable))
        return FALSE;
    }
  return TRUE;
}

/* The one with the least work. It has no order if none was found within @most_work. */
static Plan
find_plan (const PzRunGraph *graph, guint beam_width, gint64 most_work, PzAkariWork *work)
{
  const gssize most_bytes = (gssize) MIN (most_work / WORK_PER_BYTE, MOST_BYTES);
  Plan best = { .work = most_work };

  for (guint direction = 0; direction < G_N_ELEMENTS (directions); direction++)
    {
      const PzPathLimits limits = { directions[direction][0], directions[direction][1],
                                    direction == 0 ? beam_width : beam_width / DIRECTED_BEAM_SHARE,
                                    (double) most_bytes };
      g_autoptr (GArray) order =
          limits.beam_width > 0 ? pz_path_decomposition_find (graph, &limits, work) : NULL;
      g_autoptr (PzStateTable) dry_run = pz_state_table_new (0, work->cancellable);

      if (order == NULL || !visit_edges (graph, order, dry_run, most_bytes))
        continue;
      if (dry_run->work > best.work)
        continue;
      g_clear_pointer (&best.order, g_array_unref);
      best = (Plan){ g_steal_pointer (&order), dry_run->most_size, dry_run->work };
    }
  return best;
}

static gboolean
fill_table (const PzRunGraph *graph, const Plan *plan, PzBounds *bounds, GCancellable *cancellable)
{
  g_autoptr (PzStateTable) table = pz_state_table_new (plan->bytes, cancellable);

  if (table->costs == NULL || !visit_edges (graph, plan->order, table, plan->bytes))
    return FALSE;
  bounds->lower = MAX (bounds->lower, table->costs[0]);
  return TRUE;
}

static gboolean
fill_large_table (const PzRunGraph *graph, const Plan *plan, PzBounds *bounds,
                  GCancellable *cancellable)
{
  static GMutex mutex;
  gboolean is_filled;

  while (!g_mutex_trylock (&mutex))
    {
      if (g_cancellable_is_cancelled (cancellable))
        return FALSE;
      g_usleep (WAIT_MICROSECONDS);
    }
  is_filled = fill_table (graph, plan, bounds, cancellable);
  g_mutex_unlock (&mutex);
  return is_filled;
}

gboolean
pz_dynamic_programming_try (const PzPropagator *propagator, const PzAkariRegion *region,
                            gint64 most_work, PzBounds *bounds, PzAkariWork *work)
{
  const gint64 beam_width = most_work / WORK_PER_BEAM / MAX (region->cells->len, 1);
  g_autoptr (PzRunGraph) graph = NULL;
  g_autoptr (GArray) order = NULL;
  Plan plan;

  if (beam_width < LEAST_BEAM || bounds->lower >= PZ_STATE_TABLE_INFINITY)
    return FALSE;
  graph = pz_run_graph_new (propagator, region);
  plan = find_plan (graph, (guint) MIN (beam_width, MOST_BEAM), most_work, work);
  order = plan.order;
  if (order == NULL)
    return FALSE;

  work->left -= plan.work;
  return (plan.bytes > LARGE_BYTES ? fill_large_table : fill_table) (graph, &plan, bounds,
                                                                     work->cancellable);
}
