#include "kinds/mathmaster/solve/table-search.h"

#include <string.h>

#include "kinds/mathmaster/solve/table-filter.h"

/* Short runs come first. They learn which equations fail, and escape a bad early choice. */
#define SHORT_RUNS 40
#define SHORT_RUN_NODES 500

#define NODE_WORK 40

typedef struct
{
  PzMathTableFilter filter;
  const PzMathTableQuery *query;
  guint64 most_work;
  GCancellable *cancellable;
  PzGrid *answer;
  guint64 nodes_left; /* in this run */
  gboolean has_stopped;
} Search;

/* The open blank with the fewest choices for how often its equations have failed. */
static guint
most_constrained_blank (const PzMathTables *tables, const PzMathTableNode *node)
{
  guint best = PZ_MATH_NO_BLANK;
  guint64 best_count = 1;
  guint64 best_weight = 0;

  for (guint blank = 0; blank < tables->n_blanks; blank++)
    if (!node->is_placed[blank])
      {
        const guint64 count = pz_face_set_count (node->domain[blank]);
        guint64 weight = 0;

        for (guint i = 0; i < tables->blanks[blank].n_equations; i++)
          weight += 1 + tables->tables[tables->blanks[blank].equations[i]].failures;
        if (count * best_weight < best_count * weight)
          {
            best = blank;
            best_count = count;
            best_weight = weight;
          }
      }
  return best;
}

/* The face that the query likes, or else the one with the most tiles for its takers. */
static guint
likeliest_face (const Search *search, const PzMathTableNode *node, guint blank)
{
  const PzMathTables *tables = search->filter.tables;
  const PzGrid *like = search->query->like;
  const guint *takers = search->filter.takers;
  guint best = PZ_FACE_SET_SIZE;

  for (PzFaceSet rest = node->domain[blank]; !pz_face_set_is_empty (rest);)
    {
      const guint face = pz_face_set_pop (&rest);

      if (like != NULL && like->cells[tables->blanks[blank].cell] == tables->faces[face])
        return face;
      if (best == PZ_FACE_SET_SIZE
          || node->tiles[face] * takers[best] > node->tiles[best] * takers[face])
        best = face;
    }
  return best;
}

static void
report_answer (Search *search, const PzMathTableNode *node)
{
  const PzMathTables *tables = search->filter.tables;

  for (guint blank = 0; blank < tables->n_blanks; blank++)
    {
      PzFaceSet only = node->domain[blank];

      search->answer->cells[tables->blanks[blank].cell] = tables->faces[pz_face_set_pop (&only)];
    }
  search->filter.work += pz_grid_area (search->answer);
  search->has_stopped = !search->query->found (search->answer, search->query->data);
}

static gboolean
may_go_on (Search *search)
{
  search->has_stopped |=
      search->filter.work >= search->most_work || g_cancellable_is_cancelled (search->cancellable);
  return !search->has_stopped && search->nodes_left > 0;
}

/* Tries a face in a blank, and then goes on without it. The nodes after @node are for its children.
 */
static void
explore (Search *search, PzMathTableNode *node)
{
  while (may_go_on (search) && pz_math_table_prune (&search->filter, node))
    {
      const guint blank = most_constrained_blank (search->filter.tables, node);
      PzFaceSet face;

      if (blank == PZ_MATH_NO_BLANK)
        {
          report_answer (search, node);
          return;
        }
      face = pz_face_set_of (likeliest_face (search, node, blank));
      search->nodes_left--;
      search->filter.work += NODE_WORK;
      node[1] = node[0];
      pz_math_table_narrow (&search->filter, node + 1, blank, face);
      explore (search, node + 1);
      pz_math_table_narrow (&search->filter, node, blank, pz_face_set_complement (face));
    }
}

/* FALSE if the query asks for a face that has no tile left. */
static gboolean
set_root (const PzMathTables *tables, PzMathState *state, const PzMathTableQuery *query,
          PzMathTableNode *root)
{
  gboolean has_face = query->copies == 0;

  for (guint face = 0; face < tables->n_faces; face++)
    {
      root->tiles[face] = state->filter.stock[tables->faces[face]];
      root->demand[face] = tables->faces[face] == query->face ? (int) query->copies : 0;
      has_face |= tables->faces[face] == query->face;
    }
  for (guint blank = 0; blank < tables->n_blanks; blank++)
    {
      const guint index = state->shape->blank_at[tables->blanks[blank].cell];

      root->is_placed[blank] = !pz_math_state_is_open (state, index);
      for (guint face = 0; face < tables->n_faces; face++)
        if (pz_math_state_may_take (state, index, tables->faces[face]))
          pz_face_set_add (&root->domain[blank], face);
    }
  for (guint i = 0; i < tables->n_tables; i++)
    root->live_rows[i] = tables->tables[i].rows->len;
  return has_face;
}

gboolean
pz_math_search_tables (PzMathTables *tables, PzMathState *state, const PzMathTableQuery *query,
                       guint64 most_work, GCancellable *cancellable)
{
  g_autofree PzMathTableNode *nodes = g_new0 (PzMathTableNode, tables->n_blanks + 2);
  g_autoptr (PzGrid) answer = pz_grid_copy (state->position);
  const gboolean is_possible = set_root (tables, state, query, nodes);
  Search search = { { tables, .work = state->filter.work }, query, most_work, cancellable, answer };

  for (guint run = 0; is_possible && search.nodes_left == 0 && !search.has_stopped; run++)
    {
      search.nodes_left = run < SHORT_RUNS ? SHORT_RUN_NODES : G_MAXUINT64;
      memset (search.filter.is_stale, TRUE, tables->n_tables);
      nodes[1] = nodes[0];
      explore (&search, nodes + 1);
    }
  state->filter.work = search.filter.work;
  return !search.has_stopped;
}
