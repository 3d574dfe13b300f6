#include "kinds/akari/par/branch-and-bound.h"

#include <math.h>

#include "kinds/akari/par/branching.h"
#include "kinds/akari/par/certificate.h"
#include "kinds/akari/par/cuts.h"
#include "kinds/akari/par/interchangeable.h"
#include "kinds/akari/par/pdhg.h"

/* The root gets rounds of new cuts and PDHG: a few, and one more whenever its bound has just risen
 * by this much of a bulb. */
#define FIRST_ROUNDS 3
#define ROOT_PASSES 40
#define GOOD_RISE 0.5

/* Once the tree has taken so many times the root's work, the search starts again after more rounds,
 * and from then on each node gets new cuts too. */
#define TREE_WORK_TO_RESTART 12
#define LATER_ROUNDS 10

/* A node gets short runs of PDHG, for as long as its estimate promises a refutation. */
#define NODE_PDHG_ROUNDS 8
#define NODE_PASSES 24

/* The work of narrowing a relaxation and certifying it, in passes. */
#define OVERHEAD_PASSES 6

typedef struct
{
  PzRelaxation *relaxation;
  float estimate;             /* of all the bulbs */
  guint mark;                 /* of the partial solution, before the choice */
  const PzBiclique *biclique; /* whose rows or else columns are lit; if NULL, @question is asked */
  PzQuestion question;
  gboolean holds; /* what to try next */
  guint tries_left;
} Branch;

struct PzBranchAndBound
{
  PzPropagator *propagator;
  const PzAkariRegion *region;
  guint root_mark;
  guint bulbs_outside;
  PzRelaxation *root;
  guint root_rounds_left;
  double root_bound;
  gint64 root_work;
  gint64 tree_work;
  gboolean has_restarted;
  PzBranching *branching;
  GArray *branches; /* Branch: from the root to the current node */
  guint target;     /* the search is for a solution with at most so many bulbs */
  guint stride;     /* by how much its failure will raise the lower bound */
  guint64 nodes;    /* of this search, and of the one before */
  guint64 earlier_nodes;
};

static void
clear_branch (gpointer data)
{
  pz_relaxation_free (((Branch *) data)->relaxation);
}

PzBranchAndBound *
pz_branch_and_bound_new (const PzPropagator *propagator, const PzAkariRegion *region)
{
  PzBranchAndBound *search = g_new0 (PzBranchAndBound, 1);

  search->propagator = pz_propagator_copy (propagator);
  search->region = region;
  search->root_mark = propagator->n_decided;
  search->bulbs_outside = propagator->bulbs;
  search->root = pz_relaxation_new (propagator, region);
  search->root_rounds_left = FIRST_ROUNDS;
  search->stride = 1;
  search->branching = pz_branching_new (propagator->layout);
  search->branches = g_array_new (FALSE, FALSE, sizeof (Branch));
  g_array_set_clear_func (search->branches, clear_branch);
  return search;
}

void
pz_branch_and_bound_free (PzBranchAndBound *search)
{
  pz_propagator_free (search->propagator);
  pz_relaxation_free (search->root);
  pz_branching_free (search->branching);
  g_array_unref (search->branches);
  g_free (search);
}

static float
iterate (PzRelaxation *relaxation, guint passes, PzAkariWork *work)
{
  work->left -= (gint64) (passes + OVERHEAD_PASSES) * pz_relaxation_size (relaxation);
  return pz_pdhg_iterate (relaxation, passes);
}

static void
narrow_in_place (PzRelaxation **relaxation, const PzPropagator *propagator)
{
  g_autoptr (PzRelaxation) wider = *relaxation;

  *relaxation = pz_relaxation_narrow (wider, propagator);
}

static void
improve_root (PzBranchAndBound *search, PzBounds *bounds, PzAkariWork *work)
{
  const gint64 before = work->left;
  double bound;

  if (search->root_work > 0)
    {
      pz_relaxation_add_cuts (search->root, search->propagator->layout, work);
      narrow_in_place (&search->root, search->propagator);
    }
  iterate (search->root, ROOT_PASSES, work);
  bound = pz_certify_lower_bound (search->root);
  bounds->lower = MAX (bounds->lower, (guint) ceil (bound));

  if (search->root_rounds_left > 1 || bound < search->root_bound + GOOD_RISE)
    search->root_rounds_left--;
  search->root_bound = MAX (search->root_bound, bound);
  search->root_work += before - work->left;
}

/* How many more bulbs the region may have. */
static int
bulbs_to_spare (const PzBranchAndBound *search)
{
  return (int) (search->target + search->bulbs_outside) - (int) search->propagator->bulbs;
}

/* A new relaxation for the current node, or NULL if the target cannot be met there. Either way,
 * @first_estimate gets that of all the bulbs after one PDHG run, unless the work is cancelled. */
static PzRelaxation *
bound_node (PzBranchAndBound *search, const PzRelaxation *parent, float *first_estimate,
            PzAkariWork *work)
{
  g_autoptr (PzRelaxation) relaxation = pz_relaxation_narrow (parent, search->propagator);

  for (guint i = 0; i < NODE_PDHG_ROUNDS && !g_cancellable_is_cancelled (work->cancellable); i++)
    {
      const float estimate = iterate (relaxation, NODE_PASSES, work);
      const int spare = bulbs_to_spare (search);
      const guint mark = search->propagator->n_decided;
      const gboolean gets_cuts = i == 0 && search->has_restarted;

      if (i == 0)
        *first_estimate = estimate + (float) search->propagator->bulbs;
      if (!pz_certify_at_most (relaxation, spare, search->propagator))
        return NULL;
      if (gets_cuts)
        pz_relaxation_add_cuts (relaxation, search->propagator->layout, work);
      if (gets_cuts || search->propagator->n_decided > mark)
        narrow_in_place (&relaxation, search->propagator);
      if (!gets_cuts && estimate <= (float) spare)
        break;
    }
  return bulbs_to_spare (search) >= 0 ? g_steal_pointer (&relaxation) : NULL;
}

/* Returns the node's estimate of all the bulbs. */
static float
visit_node (PzBranchAndBound *search, const PzRelaxation *parent, PzBounds *bounds,
            PzAkariWork *work)
{
  Branch branch = { .tries_left = 2 };
  g_autoptr (PzGrid) solution = NULL;

  search->nodes++;
  branch.relaxation = bound_node (search, parent, &branch.estimate, work);
  if (branch.relaxation == NULL)
    return branch.estimate;

  branch.mark = search->propagator->n_decided;
  if (pz_branching_ask (search->branching, branch.relaxation, search->propagator, &branch.question))
    {
      branch.holds = branch.question.value > 0.5F;
      branch.biclique = pz_branching_pick_biclique (branch.relaxation);
      if (branch.biclique != NULL)
        branch.holds = branch.biclique->rows_lit.value > 0.5F;
      g_array_append_val (search->branches, branch);
      return branch.estimate;
    }

  pz_relaxation_free (branch.relaxation);
  solution = pz_propagator_read (search->propagator);
  pz_akari_region_copy (search->region, solution, bounds->best);
  bounds->upper = pz_akari_region_count_bulbs (search->region, solution);
  return branch.estimate;
}

static gboolean
light_side (PzPropagator *propagator, const PzRelaxation *relaxation, guint first, guint end)
{
  for (guint i = first; i < end; i++)
    pz_propagator_choose (
        propagator,
        pz_propagator_run (propagator, relaxation->runs[relaxation->vertices[i].run].run), TRUE);
  return !propagator->broken;
}

static gboolean
choose (PzPropagator *propagator, const Branch *branch)
{
  const PzBiclique *biclique = branch->biclique;
  const PzVariable variable = branch->question.variable;

  if (biclique != NULL && branch->holds)
    return light_side (propagator, branch->relaxation, biclique->first_row, biclique->first_column);
  if (biclique != NULL)
    return light_side (propagator, branch->relaxation, biclique->first_column,
                       biclique->end_vertex);
  if (branch->holds && variable >= propagator->area)
    return pz_propagator_light_interchangeable (propagator, variable - propagator->area);
  return pz_propagator_choose (propagator, variable, branch->holds);
}

static void
try_next_branch (PzBranchAndBound *search, PzBounds *bounds, PzAkariWork *work)
{
  Branch *branch = &g_array_index (search->branches, Branch, search->branches->len - 1);
  const Branch now = *branch; /* a deeper branch may move the array */

  if (branch->tries_left == 0)
    {
      g_array_set_size (search->branches, search->branches->len - 1);
      return;
    }

  branch->tries_left--;
  branch->holds = !now.holds;
  pz_propagator_undo (search->propagator, now.mark);
  if (choose (search->propagator, &now))
    {
      const float estimate = visit_node (search, now.relaxation, bounds, work);

      if (now.biclique == NULL)
        pz_branching_learn (search->branching, &now.question, now.holds, estimate - now.estimate);
    }
}

/* Searches usually grow steeply with their target. While they do not, the stride doubles. */
static void
end_search (PzBranchAndBound *search, PzBounds *bounds)
{
  bounds->lower = search->target + 1;
  search->stride = search->nodes <= search->earlier_nodes ? 2 * search->stride : 1;
  search->earlier_nodes = search->nodes;
  search->nodes = 0;
}

static void
search_to_target (PzBranchAndBound *search, PzBounds *bounds, PzAkariWork *work)
{
  if (search->target < bounds->lower)
    g_array_set_size (search->branches, 0);
  if (search->branches->len == 0)
    {
      pz_propagator_undo (search->propagator, search->root_mark);
      search->target = bounds->lower + search->stride - 1;
    }
  /* What was ruled out for one target stays out for a lower one. */
  search->target = MIN (search->target, bounds->upper - 1);

  if (search->branches->len == 0)
    visit_node (search, search->root, bounds, work);
  else
    try_next_branch (search, bounds, work);

  /* A root that is itself a solution has refuted nothing. */
  if (search->branches->len == 0 && search->target < bounds->upper)
    end_search (search, bounds);
}

/* Most boards are done before a tighter root would pay. */
static void
restart_if_due (PzBranchAndBound *search)
{
  if (search->has_restarted || search->tree_work < TREE_WORK_TO_RESTART * search->root_work)
    return;
  search->has_restarted = TRUE;
  search->root_rounds_left = LATER_ROUNDS;
  search->nodes = 0;
  g_array_set_size (search->branches, 0);
  pz_propagator_undo (search->propagator, search->root_mark);
}

void
pz_branch_and_bound_advance (PzBranchAndBound *search, PzBounds *bounds, PzAkariWork *work)
{
  while (!pz_bounds_meet (bounds) && pz_akari_work_remains (work))
    if (search->root_rounds_left > 0)
      improve_root (search, bounds, work);
    else
      {
        const gint64 before = work->left;

        search_to_target (search, bounds, work);
        search->tree_work += before - work->left;
        restart_if_due (search);
      }
}

PzGrid *
pz_branch_and_bound_complete (const PzPropagator *propagator, guint bulbs, PzAkariWork *work)
{
  g_autoptr (PzAkariRegion) region = pz_akari_region_new_whole (propagator);
  g_autoptr (PzBranchAndBound) search = pz_branch_and_bound_new (propagator, region);
  g_autoptr (PzGrid) solution = pz_propagator_read (propagator);
  const guint spare = bulbs - propagator->bulbs;

  /* Bounds that leave just this question open. */
  PzBounds bounds = { .lower = spare, .upper = spare + 1, .best = solution };

  work->left -= propagator->area;
  if (propagator->bulbs > bulbs)
    return NULL;
  pz_branch_and_bound_advance (search, &bounds, work);
  return bounds.upper <= spare ? g_steal_pointer (&solution) : NULL;
}
