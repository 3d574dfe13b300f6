#include "kinds/akari/par/prover.h"

#include "kinds/akari/par/ascent.h"
#include "kinds/akari/par/branching.h"
#include "kinds/akari/par/certificate.h"
#include "kinds/akari/par/cuts.h"
#include "kinds/akari/par/twins.h"

/* The root gets rounds of an ascent and new cuts, and more of them in a large region. */
#define ROOT_ROUNDS 5
#define CELLS_PER_ROOT_ROUND 300
#define ROOT_PASSES 40

/* A node gets short ascents, for as long as its estimate promises a refutation. */
#define NODE_ASCENTS 8
#define NODE_PASSES 20

/* The work of narrowing a programme and certifying it, in passes. */
#define OVERHEAD_PASSES 6

typedef struct
{
  PzProgramme *programme;
  float estimate; /* of all the bulbs */
  guint mark;     /* of the partial solution, before the choice */
  PzQuestion question;
  gboolean holds; /* what to try next */
  guint tries_left;
} Branch;

struct PzProver
{
  PzPartial *partial;
  const PzRegion *region;
  guint root_mark;
  guint bulbs_outside;
  PzProgramme *root;
  guint root_rounds_left;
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
  pz_programme_free (((Branch *) data)->programme);
}

PzProver *
pz_prover_new (const PzPartial *partial, const PzRegion *region)
{
  PzProver *prover = g_new0 (PzProver, 1);

  prover->partial = pz_partial_copy (partial);
  prover->region = region;
  prover->root_mark = partial->n_decided;
  prover->bulbs_outside = partial->bulbs;
  prover->root = pz_programme_new (partial, region);
  prover->root_rounds_left = ROOT_ROUNDS + region->cells->len / CELLS_PER_ROOT_ROUND;
  prover->stride = 1;
  prover->branching = pz_branching_new (partial->layout);
  prover->branches = g_array_new (FALSE, FALSE, sizeof (Branch));
  g_array_set_clear_func (prover->branches, clear_branch);
  return prover;
}

void
pz_prover_free (PzProver *prover)
{
  pz_partial_free (prover->partial);
  pz_programme_free (prover->root);
  pz_branching_free (prover->branching);
  g_array_unref (prover->branches);
  g_free (prover);
}

static float
ascend (PzProgramme *programme, guint passes, PzWork *work)
{
  work->left -= (gint64) (passes + OVERHEAD_PASSES) * pz_programme_size (programme);
  return pz_programme_ascend (programme, passes);
}

static void
narrow_in_place (PzProgramme **programme, const PzPartial *partial)
{
  g_autoptr (PzProgramme) wider = *programme;

  *programme = pz_programme_narrow (wider, partial);
}

static void
improve_root (PzProver *prover, PzBounds *bounds, PzWork *work)
{
  guint lower;

  ascend (prover->root, ROOT_PASSES, work);
  lower = pz_certify_lower_bound (prover->root);
  bounds->lower = MAX (bounds->lower, lower);
  pz_programme_add_cuts (prover->root, prover->partial->layout, work);
  narrow_in_place (&prover->root, prover->partial);
  prover->root_rounds_left--;
}

/* How many more bulbs the region may have. */
static int
bulbs_to_spare (const PzProver *prover)
{
  return (int) (prover->target + prover->bulbs_outside) - (int) prover->partial->bulbs;
}

/* A new programme for the current node, or NULL if the target cannot be met there. Either way,
 * @first_estimate gets that of all the bulbs after one ascent, unless the work is cancelled. */
static PzProgramme *
bound_node (PzProver *prover, const PzProgramme *parent, float *first_estimate, PzWork *work)
{
  g_autoptr (PzProgramme) programme = pz_programme_narrow (parent, prover->partial);

  for (guint i = 0; i < NODE_ASCENTS && !g_cancellable_is_cancelled (work->cancellable); i++)
    {
      const float estimate = ascend (programme, NODE_PASSES, work);
      const int spare = bulbs_to_spare (prover);
      const guint mark = prover->partial->n_decided;

      if (i == 0)
        *first_estimate = estimate + (float) prover->partial->bulbs;
      if (!pz_certify_at_most (programme, spare, prover->partial))
        return NULL;
      if (prover->partial->n_decided > mark)
        narrow_in_place (&programme, prover->partial);
      if (estimate <= (float) spare)
        break;
    }
  return bulbs_to_spare (prover) >= 0 ? g_steal_pointer (&programme) : NULL;
}

/* Returns the node's estimate of all the bulbs. */
static float
visit_node (PzProver *prover, const PzProgramme *parent, PzBounds *bounds, PzWork *work)
{
  Branch branch = { .tries_left = 2 };
  g_autoptr (PzGrid) solution = NULL;

  prover->nodes++;
  branch.programme = bound_node (prover, parent, &branch.estimate, work);
  if (branch.programme == NULL)
    return branch.estimate;

  branch.mark = prover->partial->n_decided;
  if (pz_branching_ask (prover->branching, branch.programme, prover->partial, &branch.question))
    {
      branch.holds = branch.question.value > 0.5F;
      g_array_append_val (prover->branches, branch);
      return branch.estimate;
    }

  pz_programme_free (branch.programme);
  solution = pz_partial_read (prover->partial);
  pz_region_copy (prover->region, solution, bounds->best);
  bounds->upper = pz_region_count_bulbs (prover->region, solution);
  return branch.estimate;
}

static gboolean
choose (PzPartial *partial, PzClaim claim, gboolean holds)
{
  if (holds && claim >= partial->area)
    return pz_partial_light_with_twins (partial, claim - partial->area);
  return pz_partial_choose (partial, claim, holds);
}

static void
try_next_branch (PzProver *prover, PzBounds *bounds, PzWork *work)
{
  Branch *branch = &g_array_index (prover->branches, Branch, prover->branches->len - 1);
  const Branch now = *branch; /* a deeper branch may move the array */

  if (branch->tries_left == 0)
    {
      g_array_set_size (prover->branches, prover->branches->len - 1);
      return;
    }

  branch->tries_left--;
  branch->holds = !now.holds;
  pz_partial_undo (prover->partial, now.mark);
  if (choose (prover->partial, now.question.claim, now.holds))
    {
      const float estimate = visit_node (prover, now.programme, bounds, work);

      pz_branching_learn (prover->branching, &now.question, now.holds, estimate - now.estimate);
    }
}

/* Searches usually grow steeply with their target. While they do not, the stride doubles. */
static void
end_search (PzProver *prover, PzBounds *bounds)
{
  bounds->lower = prover->target + 1;
  prover->stride = prover->nodes <= prover->earlier_nodes ? 2 * prover->stride : 1;
  prover->earlier_nodes = prover->nodes;
  prover->nodes = 0;
}

static void
search (PzProver *prover, PzBounds *bounds, PzWork *work)
{
  if (prover->branches->len == 0)
    {
      pz_partial_undo (prover->partial, prover->root_mark);
      prover->target = bounds->lower + prover->stride - 1;
    }
  /* What was ruled out for one target stays out for a lower one. */
  prover->target = MIN (prover->target, bounds->upper - 1);

  if (prover->branches->len == 0)
    visit_node (prover, prover->root, bounds, work);
  else
    try_next_branch (prover, bounds, work);

  /* A root that is itself a solution has refuted nothing. */
  if (prover->branches->len == 0 && prover->target < bounds->upper)
    end_search (prover, bounds);
}

void
pz_prover_advance (PzProver *prover, PzBounds *bounds, PzWork *work)
{
  while (!pz_bounds_meet (bounds) && pz_work_remains (work))
    if (prover->root_rounds_left > 0)
      improve_root (prover, bounds, work);
    else
      search (prover, bounds, work);
}

PzGrid *
pz_prover_complete (const PzPartial *partial, guint bulbs, PzWork *work)
{
  g_autoptr (PzRegion) region = pz_region_new_whole (partial);
  g_autoptr (PzProver) prover = pz_prover_new (partial, region);
  g_autoptr (PzGrid) solution = pz_partial_read (partial);
  const guint spare = bulbs - partial->bulbs;

  /* Bounds that leave just this question open. */
  PzBounds bounds = { .lower = spare, .upper = spare + 1, .best = solution };

  work->left -= partial->area;
  if (partial->bulbs > bulbs)
    return NULL;
  pz_prover_advance (prover, &bounds, work);
  return bounds.upper <= spare ? g_steal_pointer (&solution) : NULL;
}
