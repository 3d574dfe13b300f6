/* Beam search. Each move finishes a run, by giving all its remaining cells their turn. */
#include "kinds/akari/par/path-decomposition.h"

#include <string.h>

#include "core/rng.h"

/* How much the work so far counts against a partial order, beside the states of its frontier. */
#define HISTORY_WEIGHT 0.05

#define SEED 1

typedef struct
{
  guint n_vertices;
  guint n_runs;
  PzPathStep *steps; /* for each cell */
  GArray **steps_of; /* for each run: PzPathStep */
  guint8 *degree;    /* for each vertex: how many cells it has */
  double *states;    /* for each vertex */
  guint64 *keys;     /* for each run: a random number, to hash sets of runs */
} Graph;

/* A partial order: that of @parent, and then the cells of @run. */
typedef struct
{
  guint parent; /* an index in the level before */
  guint run;
  guint64 hash;  /* of the finished runs */
  double states; /* of the frontier */
  double cost;   /* the sum of those over the cells so far */
} Node;

static void
clear_graph (Graph *graph)
{
  for (guint run = 0; run < graph->n_runs; run++)
    g_array_unref (graph->steps_of[run]);
  g_free (graph->steps);
  g_free (graph->steps_of);
  g_free (graph->degree);
  g_free (graph->states);
  g_free (graph->keys);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Graph, clear_graph)

static Graph
make_graph (const PzRelaxation *relaxation)
{
  const guint n_runs = relaxation->n_runs;
  const guint n_vertices = n_runs + relaxation->n_clues;
  PzRng rng = pz_rng_seeded (SEED);
  Graph graph = { n_vertices,
                  n_runs,
                  g_new (PzPathStep, relaxation->n_cells),
                  g_new (GArray *, n_runs),
                  g_new0 (guint8, n_vertices),
                  g_new (double, n_vertices),
                  g_new (guint64, n_runs) };

  for (guint i = 0; i < n_vertices; i++)
    graph.states[i] = pz_path_vertex_states (relaxation, i);
  for (guint i = 0; i < n_runs; i++)
    {
      graph.steps_of[i] = g_array_new (FALSE, FALSE, sizeof (PzPathStep));
      graph.keys[i] = pz_rng_next (&rng);
    }
  for (guint i = 0; i < relaxation->n_cells; i++)
    graph.steps[i] =
        (PzPathStep){ i, 2, { relaxation->cells[i].across, relaxation->cells[i].down } };
  for (guint i = 0; i < relaxation->n_clues; i++)
    for (guint j = 0; j < relaxation->clues[i].n_cells; j++)
      {
        PzPathStep *step = &graph.steps[relaxation->clues[i].cells[j]];

        step->vertices[step->n_vertices++] = n_runs + i;
      }
  for (guint i = 0; i < relaxation->n_cells; i++)
    for (guint j = 0; j < graph.steps[i].n_vertices; j++)
      {
        graph.degree[graph.steps[i].vertices[j]]++;
        if (j < 2)
          g_array_append_val (graph.steps_of[graph.steps[i].vertices[j]], graph.steps[i]);
      }
  return graph;
}

/* In what follows, @left tells for each vertex how many of its cells have not had their turn. */
static gboolean
is_waiting (const PzPathStep *step, const guint8 *left)
{
  return left[step->vertices[0]] > 0 && left[step->vertices[1]] > 0;
}

/* By what factor @step changes the states of the frontier. */
static double
growth (const Graph *graph, const PzPathStep *step, const guint8 *left)
{
  double factor = 1;

  for (guint i = 0; i < step->n_vertices; i++)
    {
      const guint vertex = step->vertices[i];

      if (left[vertex] == graph->degree[vertex])
        factor *= graph->states[vertex];
      if (left[vertex] == 1)
        factor /= graph->states[vertex];
    }
  return factor;
}

static void
take_step (const PzPathStep *step, guint8 *left, int change)
{
  for (guint i = 0; i < step->n_vertices; i++)
    left[step->vertices[i]] = (guint8) (left[step->vertices[i]] - change);
}

/* Updates @left and @node, and lists in @taken the steps that this takes. Returns how many. */
static guint
finish_run (const Graph *graph, Node *node, guint8 *left, const PzPathStep **taken)
{
  const GArray *steps = graph->steps_of[node->run];
  guint count = 0;

  for (guint i = 0; i < steps->len; i++)
    {
      const PzPathStep *step = &g_array_index (steps, PzPathStep, i);

      if (!is_waiting (step, left))
        continue;
      node->states *= growth (graph, step, left);
      take_step (step, left, 1);
      for (guint j = 0; j < 2; j++)
        node->hash ^= left[step->vertices[j]] == 0 ? graph->keys[step->vertices[j]] : 0;
      taken[count++] = step;
    }
  node->cost += node->states * count;
  return count;
}

static double
score (const Node *node)
{
  return node->states + HISTORY_WEIGHT * node->cost;
}

/* Keeps @level sorted, within the beam, and free of two ways to the same runs. */
static void
offer (GArray *level, const Node *node, guint beam_width)
{
  guint place = level->len;

  while (place > 0 && score (node) < score (&g_array_index (level, Node, place - 1)))
    place--;
  if (place == beam_width)
    return;
  for (guint i = 0; i < level->len; i++)
    if (g_array_index (level, Node, i).hash == node->hash)
      {
        if (i < place)
          return;
        g_array_remove_index (level, i);
        break;
      }
  g_array_insert_val (level, place, *node);
  g_array_set_size (level, MIN (level->len, beam_width));
}

/* Marks the runs of the frontier and those that cross them, or all if there is no frontier. */
static void
mark_moves (const Graph *graph, const guint8 *left, gboolean *is_move)
{
  gboolean has_frontier = FALSE;

  memset (is_move, 0, graph->n_runs * sizeof (gboolean));
  for (guint run = 0; run < graph->n_runs; run++)
    if (left[run] > 0 && left[run] < graph->degree[run])
      for (guint i = 0; i < graph->steps_of[run]->len; i++)
        {
          const PzPathStep *step = &g_array_index (graph->steps_of[run], PzPathStep, i);

          if (is_waiting (step, left))
            has_frontier = is_move[step->vertices[0]] = is_move[step->vertices[1]] = TRUE;
        }
  for (guint run = 0; run < graph->n_runs && !has_frontier; run++)
    is_move[run] = left[run] > 0;
}

/* Offers each way to go on from @parent to the @next level. Returns FALSE if it is complete. */
static gboolean
expand (const Graph *graph, Node parent, guint8 *left, const PzPathLimits *limits, GArray *next,
        PzAkariWork *work)
{
  g_autofree gboolean *is_move = g_new (gboolean, graph->n_runs);
  gboolean has_move = FALSE;

  mark_moves (graph, left, is_move);
  work->left -= graph->n_runs;
  for (guint run = 0; run < graph->n_runs; run++)
    if (is_move[run])
      {
        const PzPathStep *taken[PZ_AKARI_MAX_SIDE];
        Node node = parent;
        guint count;

        node.run = run;
        count = finish_run (graph, &node, left, taken);
        work->left -= 4 * graph->degree[run];
        while (count > 0)
          take_step (taken[--count], left, -1);
        if (node.states <= limits->most_states)
          offer (next, &node, limits->beam_width);
        has_move = TRUE;
      }
  return has_move;
}

/* Appends the waiting cells of @run, first those that shrink the frontier. */
static void
append_run (const Graph *graph, guint run, guint8 *left, GArray *order)
{
  const PzPathStep *waiting[PZ_AKARI_MAX_SIDE];
  guint count = finish_run (graph, &(Node){ .run = run }, left, waiting);

  for (guint i = 0; i < count; i++)
    take_step (waiting[i], left, -1);
  while (count > 0)
    {
      guint best = 0;

      for (guint i = 1; i < count; i++)
        if (growth (graph, waiting[i], left) < growth (graph, waiting[best], left))
          best = i;
      take_step (waiting[best], left, 1);
      g_array_append_vals (order, waiting[best], 1);
      waiting[best] = waiting[--count];
    }
}

/* Appends the cells of the partial order at @index in the level at @depth. */
static void
append_order (const Graph *graph, const GPtrArray *levels, guint depth, guint index, guint8 *left,
              GArray *order)
{
  const Node *node = &g_array_index ((GArray *) levels->pdata[depth], Node, index);

  if (depth == 0)
    return;
  append_order (graph, levels, depth - 1, node->parent, left, order);
  append_run (graph, node->run, left, order);
}

GArray *
pz_path_decomposition_find (const PzRelaxation *relaxation, const PzPathLimits *limits,
                            PzAkariWork *work)
{
  g_auto (Graph) graph = make_graph (relaxation);
  const gsize size = graph.n_vertices;
  g_autoptr (GPtrArray) levels = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autofree guint8 *lefts = g_memdup2 (graph.degree, size); /* for each node of the level */
  GArray *level = g_array_new (FALSE, FALSE, sizeof (Node));

  g_ptr_array_add (levels, g_array_append_vals (level, &(Node){ .states = 1 }, 1));
  while (level->len > 0 && !g_cancellable_is_cancelled (work->cancellable))
    {
      g_autofree guint8 *before = g_steal_pointer (&lefts);
      GArray *next = g_array_new (FALSE, FALSE, sizeof (Node));

      g_ptr_array_add (levels, next);
      for (guint i = 0; i < level->len; i++)
        {
          Node parent = g_array_index (level, Node, i);

          parent.parent = i;
          if (!expand (&graph, parent, before + i * size, limits, next, work))
            {
              GArray *order = g_array_new (FALSE, FALSE, sizeof (PzPathStep));

              append_order (&graph, levels, levels->len - 2, i, memcpy (before, graph.degree, size),
                            order);
              return order;
            }
        }
      lefts = g_new (guint8, next->len * size);
      for (guint i = 0; i < next->len; i++)
        {
          const PzPathStep *taken[PZ_AKARI_MAX_SIDE];
          Node node = g_array_index (next, Node, i);

          finish_run (&graph, &node, memcpy (lefts + i * size, before + node.parent * size, size),
                      taken);
        }
      level = next;
    }
  return NULL;
}
