#include "kinds/akari/par/portfolio.h"

#include "kinds/akari/par/branch-and-bound.h"
#include "kinds/akari/par/cores.h"
#include "kinds/akari/par/dynamic-programming.h"
#include "kinds/akari/par/local-search.h"
#include "kinds/akari/par/neighbourhood-search.h"

/* All the work at the default effort: a few seconds. */
#define DEFAULT_WORK 1000000000

/* A region's first slice, for each of its cells. Each search for solutions gets a part of that
 * besides. */
#define FIRST_SLICE_PER_CELL 100
#define SOLUTION_SHARE 4

/* A smaller slice would not pay for one window of the neighbourhood search. */
#define LEAST_SLICE_FOR_WINDOWS 4000000
#define SEED 1

/* Slices up to this size follow each other at once. So a small region is done, and its memory free,
 * before the next begins. */
#define FIRST_CEILING 500000

/* Cores stall where runs are longer than this on average, and are slow to start: they get no
 * smaller slice than this. */
#define LONGEST_RUN_FOR_CORES 6
#define LEAST_SLICE_FOR_CORES 2000000

/* While their own bound is behind and hardly rises, they get only this part of their slice. */
#define STALL_SHARE 4

/* Dynamic programming cannot pause, so it runs once it takes no more than so many slices. */
#define SLICES_FOR_TABLE 4

typedef struct
{
  const PzAkariRegion *region;
  PzBounds bounds;
  gint64 slice;
  gint64 local_slice;
  PzLocalSearch *local_search; /* these two exist from its first turn until its bounds meet */
  PzBranchAndBound *branch_and_bound;
  gboolean knows_par; /* the lower bound is the par, and only a solution is still sought */
} Part;

struct PzPortfolio
{
  const PzPropagator *propagator;
  GPtrArray *regions;
  Part *parts; /* one for each region */
  PzCores *cores;
  guint cores_lower; /* the bound that they have reached by themselves */
  gboolean cores_stall;
  PzRng rng;
  PzBounds whole;
  PzAkariWork work;
  gint64 ceiling; /* the largest slice of this round */
};

PzPortfolio *
pz_portfolio_new (const PzPropagator *propagator, const PzGrid *solution, const PzBudget *budget)
{
  PzPortfolio *portfolio = g_new0 (PzPortfolio, 1);

  portfolio->propagator = propagator;
  portfolio->regions = pz_akari_regions_find (propagator);
  portfolio->whole.best = pz_grid_copy (solution);
  portfolio->work = (PzAkariWork){ (gint64) DEFAULT_WORK * budget->effort, budget->cancellable };
  portfolio->ceiling = FIRST_CEILING;
  portfolio->rng = pz_rng_seeded (SEED);

  portfolio->parts = g_new0 (Part, portfolio->regions->len);
  for (guint i = 0; i < portfolio->regions->len; i++)
    {
      const PzAkariRegion *region = g_ptr_array_index (portfolio->regions, i);

      portfolio->parts[i] = (Part){
        .region = region,
        .bounds = { 1, pz_akari_region_count_bulbs (region, solution), portfolio->whole.best },
        .slice = (gint64) FIRST_SLICE_PER_CELL * region->cells->len,
        .local_slice = (gint64) FIRST_SLICE_PER_CELL * region->cells->len / SOLUTION_SHARE,
      };
    }
  return portfolio;
}

static void
dismiss_methods (Part *part)
{
  g_clear_pointer (&part->local_search, pz_local_search_free);
  g_clear_pointer (&part->branch_and_bound, pz_branch_and_bound_free);
}

void
pz_portfolio_free (PzPortfolio *portfolio)
{
  for (guint i = 0; i < portfolio->regions->len; i++)
    dismiss_methods (&portfolio->parts[i]);
  g_clear_pointer (&portfolio->cores, pz_cores_free);
  g_free (portfolio->parts);
  g_ptr_array_unref (portfolio->regions);
  pz_grid_unref (portfolio->whole.best);
  g_free (portfolio);
}

/* Takes up to @amount out of @work. What is left of the slice is to be given back. */
static PzAkariWork
cut_slice (PzAkariWork *work, gint64 amount)
{
  const PzAkariWork slice = { MIN (amount, work->left), work->cancellable };

  work->left -= slice.left;
  return slice;
}

/* The local search does most of its good early. So its slices grow more slowly than the others for
 * as long as it finds nothing. */
static void
seek_solutions (PzPortfolio *portfolio, Part *part)
{
  const guint before = part->bounds.upper;
  PzAkariWork slice =
      cut_slice (&portfolio->work, part->knows_par ? part->slice : part->local_slice);

  pz_local_search_advance (part->local_search, &part->bounds, &slice);
  portfolio->work.left += slice.left;
  part->local_slice =
      part->bounds.upper < before ? 2 * part->slice / SOLUTION_SHARE : part->local_slice * 3 / 2;

  if (part->slice < LEAST_SLICE_FOR_WINDOWS)
    return;
  slice = cut_slice (&portfolio->work, part->slice / SOLUTION_SHARE);
  pz_neighbourhood_search (portfolio->propagator, part->region, &portfolio->rng, &part->bounds,
                           &slice);
  portfolio->work.left += slice.left;
}

static void
take_turns (PzPortfolio *portfolio, Part *part)
{
  PzAkariWork slice;

  if (part->branch_and_bound == NULL)
    {
      part->local_search =
          pz_local_search_new (portfolio->propagator, part->region, part->bounds.best);
      part->branch_and_bound = pz_branch_and_bound_new (portfolio->propagator, part->region);
    }

  seek_solutions (portfolio, part);
  slice = cut_slice (&portfolio->work, part->slice);
  pz_branch_and_bound_advance (part->branch_and_bound, &part->bounds, &slice);
  portfolio->work.left += slice.left;

  part->slice *= 2;
  if (!pz_bounds_meet (&part->bounds) && !part->knows_par)
    part->knows_par =
        pz_dynamic_programming_try (portfolio->propagator, part->region,
                                    MIN (SLICES_FOR_TABLE * part->slice, portfolio->work.left),
                                    &part->bounds, &portfolio->work);
  if (pz_bounds_meet (&part->bounds))
    dismiss_methods (part);
}

static void
add_up_parts (PzPortfolio *portfolio)
{
  guint lower = portfolio->propagator->bulbs;

  for (guint i = 0; i < portfolio->regions->len; i++)
    lower += portfolio->parts[i].bounds.lower;
  portfolio->whole.lower = MAX (portfolio->whole.lower, lower);
  portfolio->whole.upper = pz_grid_count (portfolio->whole.best, PZ_AKARI_BULB);
}

static gboolean
has_short_runs (const PzPortfolio *portfolio)
{
  guint cells = 0;
  guint runs = 0;

  for (guint i = 0; i < portfolio->regions->len; i++)
    if (!pz_bounds_meet (&portfolio->parts[i].bounds))
      {
        cells += portfolio->parts[i].region->cells->len;
        runs += portfolio->parts[i].region->runs->len;
      }
  return 2 * cells < LONGEST_RUN_FOR_CORES * runs;
}

static void
seek_cores (PzPortfolio *portfolio)
{
  PzAkariWork slice =
      cut_slice (&portfolio->work, portfolio->ceiling / (portfolio->cores_stall ? STALL_SHARE : 1));
  PzBounds own = { portfolio->cores_lower, portfolio->whole.upper, portfolio->whole.best };

  if (portfolio->cores == NULL)
    portfolio->cores = pz_cores_new (portfolio->propagator, slice.cancellable);
  pz_cores_advance (portfolio->cores, &own, &slice);
  portfolio->work.left += slice.left;

  portfolio->cores_stall =
      own.lower <= portfolio->cores_lower + 1 && own.lower < portfolio->whole.lower;
  portfolio->cores_lower = own.lower;
  portfolio->whole.lower = MAX (portfolio->whole.lower, own.lower);
  portfolio->whole.upper = own.upper;
}

gboolean
pz_portfolio_advance (PzPortfolio *portfolio)
{
  for (guint i = 0; i < portfolio->regions->len; i++)
    {
      Part *part = &portfolio->parts[i];

      while (part->slice <= portfolio->ceiling && !pz_bounds_meet (&part->bounds)
             && pz_akari_work_remains (&portfolio->work))
        take_turns (portfolio, part);
    }
  add_up_parts (portfolio);

  if (portfolio->ceiling >= LEAST_SLICE_FOR_CORES && has_short_runs (portfolio)
      && !pz_bounds_meet (&portfolio->whole) && pz_akari_work_remains (&portfolio->work))
    seek_cores (portfolio);
  portfolio->ceiling *= 2;
  return !pz_bounds_meet (&portfolio->whole) && pz_akari_work_remains (&portfolio->work);
}

guint
pz_portfolio_lower_bound (const PzPortfolio *portfolio)
{
  return portfolio->whole.lower;
}

PzGrid *
pz_portfolio_read (const PzPortfolio *portfolio)
{
  return pz_grid_copy (portfolio->whole.best);
}
