#include "kinds/akari/par/run-graph.h"

#include "kinds/akari/par/relaxation.h"

/* So that the states of a vertex fit the bits of a word. */
#define MOST_COPIES 15

static void
read_edges (PzRunGraph *graph, const PzRelaxation *relaxation, guint width)
{
  for (guint i = 0; i < relaxation->n_cells; i++)
    {
      const PzRelaxationCell *cell = &relaxation->cells[i];

      graph->edges[i] = (PzRunEdge){ 2,
                                     { cell->across, cell->down },
                                     pz_iterate_is_free (&cell->bulb),
                                     pz_iterate_is_free (&cell->cover_dual),
                                     (int) (cell->cell / width),
                                     (int) (cell->cell % width) };
    }
  for (guint i = 0; i < relaxation->n_clues; i++)
    for (guint j = 0; j < relaxation->clues[i].n_cells; j++)
      {
        PzRunEdge *edge = &graph->edges[relaxation->clues[i].cells[j]];

        edge->vertices[edge->n_vertices++] = graph->n_runs + i;
      }
}

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

/* A new array with a sorted GArray for each run. Those of interchangeable runs are equal: they tell
 * which runs it crosses, and how. A cell beside a clue is like no other. */
static GPtrArray *
list_crossings (const PzRunGraph *graph)
{
  GPtrArray *lists = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  for (guint run = 0; run < graph->n_runs; run++)
    g_ptr_array_add (lists, g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (int)),
                                                 &graph->vertices[run].may_be_dark, 1));
  for (guint i = 0; i < graph->n_edges; i++)
    for (guint side = 0; side < 2; side++)
      {
        const PzRunEdge *edge = &graph->edges[i];
        const int crossing = edge->n_vertices > 2 ? -1 - (int) (2 * i + side)
                                                  : (int) (4 * (edge->vertices[!side] + 1))
                                                        + 2 * edge->is_open + edge->may_be_dark;

        g_array_append_val (lists->pdata[edge->vertices[side]], crossing);
      }
  for (guint run = 0; run < graph->n_runs; run++)
    g_array_sort (lists->pdata[run], compare_numbers);
  return lists;
}

static void
merge_interchangeable (PzRunGraph *graph)
{
  g_autoptr (GPtrArray) lists = list_crossings (graph);
  g_autoptr (GHashTable) first_with =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  guint kept = 0;

  for (guint run = 0; run < graph->n_runs; run++)
    {
      const GArray *list = lists->pdata[run];
      GBytes *key = g_bytes_new (list->data, list->len * sizeof (int));
      PzRunVertex *vertex = g_hash_table_lookup (first_with, key);

      if (vertex == NULL || vertex->bulbs == MOST_COPIES)
        vertex = &graph->vertices[run];
      vertex->bulbs++;
      g_hash_table_insert (first_with, key, vertex);
    }
  for (guint i = 0; i < graph->n_edges; i++)
    if (graph->vertices[graph->edges[i].vertices[0]].bulbs > 0
        && graph->vertices[graph->edges[i].vertices[1]].bulbs > 0)
      graph->edges[kept++] = graph->edges[i];
  graph->n_edges = kept;
}

static void
describe_vertices (PzRunGraph *graph, const PzRelaxation *relaxation)
{
  for (guint i = 0; i < graph->n_runs; i++)
    graph->vertices[i].states =
        1 + graph->vertices[i].bulbs * (graph->vertices[i].may_be_dark ? 2 : 1);
  for (guint i = 0; i < relaxation->n_clues; i++)
    graph->vertices[graph->n_runs + i] =
        (PzRunVertex){ .bulbs = (guint) relaxation->clues[i].lack,
                       .states = relaxation->clues[i].lack == 1 ? 2 : 3 };
  for (guint i = 0; i < graph->n_edges; i++)
    for (guint j = 0; j < graph->edges[i].n_vertices; j++)
      graph->vertices[graph->edges[i].vertices[j]].degree++;
}

PzRunGraph *
pz_run_graph_new (const PzPropagator *propagator, const PzAkariRegion *region)
{
  g_autoptr (PzRelaxation) relaxation = pz_relaxation_new (propagator, region);
  const guint n_vertices = relaxation->n_runs + relaxation->n_clues;
  PzRunGraph *graph = g_new (PzRunGraph, 1);

  *graph = (PzRunGraph){ relaxation->n_runs, n_vertices, relaxation->n_cells,
                         g_new0 (PzRunVertex, n_vertices), g_new (PzRunEdge, relaxation->n_cells) };
  for (guint i = 0; i < graph->n_runs; i++)
    graph->vertices[i].may_be_dark = relaxation->runs[i].least == 0;
  read_edges (graph, relaxation, propagator->layout->grid->width);
  merge_interchangeable (graph);
  describe_vertices (graph, relaxation);
  return graph;
}

void
pz_run_graph_free (PzRunGraph *graph)
{
  g_free (graph->vertices);
  g_free (graph->edges);
  g_free (graph);
}
