/* Beam search. Each move finishes a run, by giving all its remaining edges their turn. */
#include "kinds/akari/par/path-decomposition.h"

#include <string.h>

#include "core/rng.h"

/* How much the work so far counts against a partial order, beside the states of its frontier. */
#define HISTORY_WEIGHT 0.02

/* With a direction, a move is chosen among so many of the runs that end first. */
#define WINDOW 28

/* Of trying a move, for each edge of its run. */
#define EDGE_WORK 4

#define SEED 1

typedef struct
{
  const PzRunGraph *graph;
  const PzPathLimits *limits;
  GPtrArray **edges_of; /* for each run */
  guint64 *keys;        /* for each run: a random number, to hash sets of runs */
  GArray *runs_by_end;  /* guint; along the direction */
  GPtrArray *levels;    /* for each number of moves: a GArray of Node, the best first */
} Search;

/* A partial order: that of @parent, and then the edges of @run. */
typedef struct
{
  guint parent; /* an index in the level before */
  guint run;
  guint64 hash;  /* of the finished runs */
  double states; /* of the frontier */
  double cost;   /* the sum of those over the edges so far */
} Node;

static void
clear_search (Search *search)
{
  for (guint run = 0; run < search->graph->n_runs; run++)
    g_ptr_array_unref (search->edges_of[run]);
  g_free (search->edges_of);
  g_free (search->keys);
  g_array_unref (search->runs_by_end);
  g_ptr_array_unref (search->levels);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, clear_search)

/* How far along the direction @run reaches. */
static int
end_of (const Search *search, guint run)
{
  int end = G_MININT16;

  for (guint i = 0; i < search->edges_of[run]->len; i++)
    {
      const PzRunEdge *edge = search->edges_of[run]->pdata[i];

      end = MAX (end, edge->row * search->limits->down + edge->column * search->limits->right);
    }
  return end;
}

static int
compare_ends (gconstpointer a, gconstpointer b, gpointer search)
{
  return end_of (search, *(const guint *) a) - end_of (search, *(const guint *) b);
}

static Search
begin_search (const PzRunGraph *graph, const PzPathLimits *limits)
{
  PzRng rng = pz_rng_seeded (SEED);
  Search search = { graph,
                    limits,
                    g_new (GPtrArray *, graph->n_runs),
                    g_new (guint64, graph->n_runs),
                    g_array_new (FALSE, FALSE, sizeof (guint)),
                    g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref) };

  for (guint run = 0; run < graph->n_runs; run++)
    {
      search.edges_of[run] = g_ptr_array_new ();
      search.keys[run] = pz_rng_next (&rng);
      g_array_append_val (search.runs_by_end, run);
    }
  for (guint i = 0; i < graph->n_edges; i++)
    for (guint side = 0; side < 2; side++)
      g_ptr_array_add (search.edges_of[graph->edges[i].vertices[side]], &graph->edges[i]);
  g_array_sort_with_data (search.runs_by_end, compare_ends, &search);
  return search;
}

/* From here on, @left tells for each vertex how many of its edges have not had their turn. */
static guint8 *
new_left (const PzRunGraph *graph)
{
  guint8 *left = g_new (guint8, graph->n_vertices + 1);

  for (guint i = 0; i < graph->n_vertices; i++)
    left[i] = (guint8) graph->vertices[i].degree;
  return left;
}

/* Between moves, an edge has had its turn just if one of its runs is finished. */
static gboolean
is_waiting (const PzRunEdge *edge, const guint8 *left)
{
  return left[edge->vertices[0]] > 0 && left[edge->vertices[1]] > 0;
}

/* By what factor the turn of @edge changes the states of the frontier. */
static double
growth (const PzRunGraph *graph, const PzRunEdge *edge, const guint8 *left)
{
  double factor = 1;

  for (guint i = 0; i < edge->n_vertices; i++)
    {
      const PzRunVertex *vertex = &graph->vertices[edge->vertices[i]];

      if (left[edge->vertices[i]] == vertex->degree)
        factor *= vertex->states;
      if (left[edge->vertices[i]] == 1)
        factor /= vertex->states;
    }
  return factor;
}

static void
count_edge (const PzRunEdge *edge, guint8 *left, int change)
{
  for (guint i = 0; i < edge->n_vertices; i++)
    left[edge->vertices[i]] = (guint8) (left[edge->vertices[i]] + change);
}

/* Updates @left and @node, and lists the edges that this takes in @taken. Returns how many. */
static guint
finish_run (const Search *search, Node *node, guint8 *left, const PzRunEdge **taken)
{
  const GPtrArray *edges = search->edges_of[node->run];
  const PzRunVertex *run = &search->graph->vertices[node->run];
  const double before = node->states * (left[node->run] == run->degree ? run->states : 1);
  guint count = 0;

  for (guint i = 0; i < edges->len; i++)
    {
      const PzRunEdge *edge = edges->pdata[i];

      if (!is_waiting (edge, left))
        continue;
      node->states *= growth (search->graph, edge, left);
      count_edge (edge, left, -1);
      for (guint side = 0; side < 2; side++)
        node->hash ^= left[edge->vertices[side]] == 0 ? search->keys[edge->vertices[side]] : 0;
      taken[count++] = edge;
    }
  node->cost += MAX (before, node->states * run->states) * count;
  return count;
}

/* The same, but leaves @left as it was. */
static guint
try_run (const Search *search, Node *node, guint8 *left, const PzRunEdge **taken)
{
  const guint count = finish_run (search, node, left, taken);

  for (guint i = 0; i < count; i++)
    count_edge (taken[i], left, 1);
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

/* Whether @run is in the frontier, or crosses a run that is. */
static gboolean
is_near_frontier (const Search *search, guint run, const guint8 *left)
{
  const PzRunVertex *vertices = search->graph->vertices;

  for (guint i = 0; i < search->edges_of[run]->len; i++)
    {
      const guint *ends = ((const PzRunEdge *) search->edges_of[run]->pdata[i])->vertices;

      if (left[ends[0]] < vertices[ends[0]].degree || left[ends[1]] < vertices[ends[1]].degree)
        return TRUE;
    }
  return FALSE;
}

/* Offers to the @next level up to @most ways to go on from @node. Returns how many there were. */
static guint
offer_moves (const Search *search, Node node, guint8 *left, gboolean only_near, guint most,
             GArray *next, PzAkariWork *work)
{
  guint moves = 0;

  for (guint i = 0; i < search->graph->n_runs && moves < most; i++)
    {
      const PzRunEdge *taken[PZ_AKARI_MAX_SIDE];
      Node child = node;

      child.run = g_array_index (search->runs_by_end, guint, i);
      work->left -= left[child.run] / 2;
      if (left[child.run] == 0 || (only_near && !is_near_frontier (search, child.run, left)))
        continue;
      moves++;
      try_run (search, &child, left, taken);
      work->left -= (gint64) EDGE_WORK * search->edges_of[child.run]->len;
      if (child.states <= search->limits->most_states)
        offer (next, &child, search->limits->beam_width);
    }
  return moves;
}

/* Returns FALSE if @node is complete. */
static gboolean
expand (const Search *search, Node node, guint8 *left, GArray *next, PzAkariWork *work)
{
  if (search->limits->down != 0 || search->limits->right != 0)
    return offer_moves (search, node, left, FALSE, WINDOW, next, work) > 0;
  return offer_moves (search, node, left, TRUE, G_MAXUINT, next, work) > 0
         || offer_moves (search, node, left, FALSE, G_MAXUINT, next, work) > 0;
}

/* Appends the waiting edges of @run, first those that shrink the frontier. */
static void
append_run (const Search *search, guint run, guint8 *left, GArray *order)
{
  const PzRunEdge *waiting[PZ_AKARI_MAX_SIDE];
  guint count = try_run (search, &(Node){ .run = run }, left, waiting);

  while (count > 0)
    {
      guint best = 0;

      for (guint i = 1; i < count; i++)
        if (growth (search->graph, waiting[i], left) < growth (search->graph, waiting[best], left))
          best = i;
      count_edge (waiting[best], left, -1);
      g_array_append_vals (order, waiting[best], 1);
      waiting[best] = waiting[--count];
    }
}

/* A new array with the edges of the node at @index, after so many @moves. */
static GArray *
read_order (const Search *search, guint moves, guint index)
{
  g_autofree guint8 *left = new_left (search->graph);
  g_autofree guint *runs = g_new (guint, moves);
  GArray *order = g_array_new (FALSE, FALSE, sizeof (PzRunEdge));

  for (guint move = moves; move > 0; move--)
    {
      const Node *node = &g_array_index ((GArray *) search->levels->pdata[move], Node, index);

      runs[move - 1] = node->run;
      index = node->parent;
    }
  for (guint move = 0; move < moves; move++)
    append_run (search, runs[move], left, order);
  return order;
}

/* A new @left for each node of @level, one after the other, from those of their parents. */
static guint8 *
follow_moves (const Search *search, const GArray *level, const guint8 *parents)
{
  const gsize size = search->graph->n_vertices;
  guint8 *lefts = g_new (guint8, level->len * size);

  for (guint i = 0; i < level->len; i++)
    {
      const PzRunEdge *taken[PZ_AKARI_MAX_SIDE];
      Node node = g_array_index (level, Node, i);

      memcpy (lefts + i * size, parents + node.parent * size, size);
      finish_run (search, &node, lefts + i * size, taken);
    }
  return lefts;
}

GArray *
pz_path_decomposition_find (const PzRunGraph *graph, const PzPathLimits *limits, PzAkariWork *work)
{
  g_auto (Search) search = begin_search (graph, limits);
  g_autofree guint8 *lefts = new_left (graph);
  GArray *level = g_array_new (FALSE, FALSE, sizeof (Node));

  g_ptr_array_add (search.levels, g_array_append_vals (level, &(Node){ .states = 1 }, 1));
  for (guint moves = 0; level->len > 0 && !g_cancellable_is_cancelled (work->cancellable); moves++)
    {
      g_autofree guint8 *parents = g_steal_pointer (&lefts);
      GArray *next = g_array_new (FALSE, FALSE, sizeof (Node));

      g_ptr_array_add (search.levels, next);
      for (guint i = 0; i < level->len; i++)
        {
          Node node = g_array_index (level, Node, i);

          node.parent = i;
          if (!expand (&search, node, parents + (gsize) i * graph->n_vertices, next, work))
            return read_order (&search, moves, i);
        }
      lefts = follow_moves (&search, next, parents);
      level = next;
    }
  return NULL;
}
