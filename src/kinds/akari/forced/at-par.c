/* Finds solutions at par: by local search from the latest one, and by branch and bound from one LP
 * relaxation that all the questions share. */
#include "kinds/akari/forced/backbone.h"
#include "kinds/akari/par/branching.h"
#include "kinds/akari/par/certificate.h"
#include "kinds/akari/par/cuts.h"
#include "kinds/akari/par/interchangeable.h"
#include "kinds/akari/par/local-search.h"
#include "kinds/akari/par/pdhg.h"
#include "kinds/akari/report.h"

#define WORK 600000000

#define ROOT_ROUNDS 6
#define ROOT_PASSES 40
#define NODE_ROUNDS 8
#define NODE_PASSES 20
#define OVERHEAD_PASSES 6

/* The two searches take turns on slices of work that grow. */
#define FIRST_SLICE_PER_CELL 400
#define SLICE_GROWTH 4
#define LOCAL_SEARCH_SHARE 4

typedef struct
{
  guint par;
  PzBranching *branching;
  PzRelaxation *root;
  gint64 floor; /* a search stops when the work that is left falls to this */
} Finder;

static int
bulbs_to_spare (const PzBackbone *backbone, const Finder *finder)
{
  return (int) finder->par - (int) backbone->propagator->bulbs;
}

static void
narrow (PzRelaxation **relaxation, const PzPropagator *propagator)
{
  g_autoptr (PzRelaxation) wider = *relaxation;

  *relaxation = pz_relaxation_narrow (wider, propagator);
}

/* Decides what @relaxation shows of the solutions at par. FALSE if there is none. @estimate is of
 * all the bulbs. */
static gboolean
tighten (PzBackbone *backbone, const Finder *finder, PzRelaxation **relaxation, guint passes,
         float *estimate)
{
  PzPropagator *propagator = backbone->propagator;
  const guint mark = propagator->n_decided;

  backbone->work.left -= (gint64) (passes + OVERHEAD_PASSES) * pz_relaxation_size (*relaxation);
  *estimate = pz_pdhg_iterate (*relaxation, passes) + (float) propagator->bulbs;
  if (!pz_certify_at_most (*relaxation, bulbs_to_spare (backbone, finder), propagator))
    return FALSE;
  if (propagator->n_decided > mark)
    narrow (relaxation, propagator);
  return bulbs_to_spare (backbone, finder) >= 0;
}

static void
prepare (PzBackbone *backbone, gboolean is_new_region, gpointer data)
{
  Finder *finder = data;
  float estimate;

  if (is_new_region)
    {
      g_clear_pointer (&finder->root, pz_relaxation_free);
      finder->root = pz_relaxation_new (backbone->propagator, backbone->region);
    }
  for (guint i = 0; i < (is_new_region ? ROOT_ROUNDS : 1); i++)
    {
      narrow (&finder->root, backbone->propagator);
      tighten (backbone, finder, &finder->root, ROOT_PASSES, &estimate);
      pz_relaxation_add_cuts (finder->root, backbone->propagator->layout, &backbone->work);
    }
}

/* A new relaxation for the present choices, or NULL if par cannot be reached from them. */
static PzRelaxation *
bound (PzBackbone *backbone, const Finder *finder, const PzRelaxation *parent,
       float *first_estimate)
{
  g_autoptr (PzRelaxation) relaxation = pz_relaxation_narrow (parent, backbone->propagator);
  float estimate = G_MAXFLOAT;

  for (guint i = 0; i < NODE_ROUNDS && estimate > (float) finder->par; i++)
    {
      const gboolean fits = tighten (backbone, finder, &relaxation, NODE_PASSES, &estimate);

      if (i == 0)
        *first_estimate = estimate;
      if (!fits)
        return NULL;
    }
  return g_steal_pointer (&relaxation);
}

static gboolean
may_go_on (const PzBackbone *backbone, const Finder *finder)
{
  return backbone->work.left > finder->floor && pz_akari_work_remains (&backbone->work);
}

static gboolean
holds_in_witness (const PzBackbone *backbone, PzVariable variable)
{
  const PzPropagator *propagator = backbone->propagator;
  const PzRun *run;

  if (variable < propagator->area)
    return backbone->witness->cells[variable] == PZ_AKARI_BULB;
  run = &propagator->layout->runs->all[variable - propagator->area];
  for (guint i = 0; i < run->length; i++)
    if (backbone->witness->cells[pz_run_cell (run, i)] == PZ_AKARI_BULB)
      return TRUE;
  return FALSE;
}

/* Counts up to @most below a node that has been bounded. A count follows the witness first. A
 * question follows the estimate, and needs only one of the solutions that are each other's images.
 */
static guint
branch (PzBackbone *backbone, Finder *finder, const PzRelaxation *relaxation, float estimate,
        guint most, gboolean is_count)
{
  PzPropagator *propagator = backbone->propagator;
  const guint mark = propagator->n_decided;
  PzQuestion question;
  gboolean holds;
  guint counted = 0;

  if (!pz_branching_ask (finder->branching, relaxation, propagator, &question))
    {
      pz_backbone_note (backbone);
      return 1;
    }

  holds = is_count ? holds_in_witness (backbone, question.variable) : question.value > 0.5F;
  for (guint i = 0; i < 2 && counted < most && may_go_on (backbone, finder); i++, holds = !holds)
    {
      if (!is_count && holds && question.variable >= propagator->area
              ? pz_propagator_light_interchangeable (propagator,
                                                     question.variable - propagator->area)
              : pz_propagator_choose (propagator, question.variable, holds))
        {
          float risen = estimate;
          g_autoptr (PzRelaxation) narrower = bound (backbone, finder, relaxation, &risen);

          pz_branching_learn (finder->branching, &question, holds, risen - estimate);
          if (narrower != NULL)
            counted += branch (backbone, finder, narrower, risen, most - counted, is_count);
        }
      pz_propagator_undo (propagator, mark);
    }
  return counted;
}

static guint
count (PzBackbone *backbone, guint most, gpointer data)
{
  Finder *finder = data;
  float estimate = 0;
  g_autoptr (PzRelaxation) relaxation = bound (backbone, finder, finder->root, &estimate);

  finder->floor = 0;
  return branch (backbone, finder, relaxation, estimate, most, TRUE);
}

static gboolean
search_locally (PzBackbone *backbone, const Finder *finder, gint64 amount)
{
  const PzPropagator *propagator = backbone->propagator;
  const guint spare = bulbs_to_spare (backbone, finder);
  g_autoptr (PzAkariRegion) region = pz_akari_region_new_whole (propagator);
  g_autoptr (PzGrid) solution = pz_grid_copy (backbone->witness);
  g_autoptr (PzLocalSearch) search = NULL;
  PzBounds bounds = { .lower = spare, .upper = spare + 1, .best = solution };
  PzAkariWork slice = { amount, backbone->work.cancellable };

  if (region->cells->len == 0)
    return FALSE;
  for (PzCell cell = 0; cell < propagator->area; cell++)
    if (!pz_propagator_is_open (propagator, cell))
      solution->cells[cell] = PZ_AKARI_WHITE;
  search = pz_local_search_new (propagator, region, solution);
  pz_local_search_advance (search, &bounds, &slice);
  backbone->work.left -= amount - slice.left + propagator->area;
  /* Local search does not know which runs have been chosen to be lit. */
  return pz_bounds_meet (&bounds) && pz_backbone_note_grid (backbone, solution);
}

static PzTruth
find (PzBackbone *backbone, gpointer data)
{
  Finder *finder = data;
  float estimate = 0;
  g_autoptr (PzRelaxation) relaxation = NULL;

  if (!pz_akari_work_remains (&backbone->work))
    return PZ_TRUTH_OPEN;
  relaxation = bound (backbone, finder, finder->root, &estimate);
  if (relaxation == NULL)
    return PZ_TRUTH_NO;

  for (gint64 slice = (gint64) FIRST_SLICE_PER_CELL * pz_relaxation_size (relaxation);
       pz_akari_work_remains (&backbone->work); slice *= SLICE_GROWTH)
    {
      if (search_locally (backbone, finder, slice / LOCAL_SEARCH_SHARE))
        return PZ_TRUTH_YES;
      finder->floor = backbone->work.left - slice;
      if (branch (backbone, finder, relaxation, estimate, 1, FALSE) > 0)
        return PZ_TRUTH_YES;
      if (may_go_on (backbone, finder))
        return PZ_TRUTH_NO;
    }
  return PZ_TRUTH_OPEN;
}

PzAkariForced *
pz_akari_find_forced_at_par (const PzGrid *grid, const PzReport *report, const PzBudget *budget)
{
  static const PzBackboneMethod method = { prepare, count, find, .asks_about_runs = TRUE };
  const PzAkariWork work = { (gint64) WORK * budget->effort, budget->cancellable };
  g_autoptr (PzLayout) layout = pz_layout_new (grid);
  g_autoptr (PzPropagator) propagator = pz_propagator_new (layout);
  Finder finder = { pz_akari_report (report)->par_upper, pz_branching_new (layout) };
  PzAkariForced *forced;

  pz_propagator_probe (propagator, budget->cancellable);
  forced = pz_backbone_find (propagator, pz_akari_has_proven_par (report) ? report : NULL, work,
                             &method, &finder);
  pz_branching_free (finder.branching);
  g_clear_pointer (&finder.root, pz_relaxation_free);
  return forced;
}
