/* Each method and bound for the par, alone, against brute force. */
#include <math.h>

#include "core/rng.h"
#include "kinds/akari/par.h"
#include "kinds/akari/par/branch-and-bound.h"
#include "kinds/akari/par/certificate.h"
#include "kinds/akari/par/cores.h"
#include "kinds/akari/par/cuts.h"
#include "kinds/akari/par/dynamic-programming.h"
#include "kinds/akari/par/enumeration.h"
#include "kinds/akari/par/interchangeable.h"
#include "kinds/akari/par/local-search.h"
#include "kinds/akari/par/neighbourhood-search.h"
#include "kinds/akari/par/pdhg.h"
#include "kinds/akari/report.h"
#include "kinds/akari/solve.h"
#include "kinds/akari/verify.h"
#include "support/akari-oracle.h"
#include "support/puzzles.h"

#define BOARDS 1500
#define PLENTY 1000000000
#define SMALL_TABLE_WORK 1500000

/* A solvable board, with all that brute force knows of it. */
typedef struct
{
  const PzPuzzle *puzzle;
  const GPtrArray *solutions;
  PzPropagator *propagator;
  const PzAkariRegion *region; /* all that @propagator leaves open */
  guint par;                   /* in the region */
  PzBounds bounds;             /* as wide as can be */
  PzRng rng;
} Case;

typedef struct
{
  const char *path;
  void (*run) (Case *c);
} Property;

static gboolean
agrees (const PzPropagator *propagator, const PzGrid *solution)
{
  for (PzCell cell = 0; cell < propagator->area; cell++)
    if (propagator->truth[cell]
        == (solution->cells[cell] == PZ_AKARI_BULB ? PZ_TRUTH_NO : PZ_TRUTH_YES))
      return FALSE;
  return !propagator->broken;
}

/* The fewest bulbs in the region among the solutions that agree with the partial one. */
static guint
fewest_agreeing (const Case *c)
{
  guint fewest = G_MAXUINT;

  for (guint i = 0; i < c->solutions->len; i++)
    if (agrees (c->propagator, c->solutions->pdata[i]))
      fewest = MIN (fewest, pz_akari_region_count_bulbs (c->region, c->solutions->pdata[i]));
  return fewest;
}

static void
assert_best_is_at_par (const Case *c)
{
  g_assert_true (pz_akari_verify (c->puzzle, c->bounds.best));
  g_assert_cmpuint (pz_grid_count (c->bounds.best, PZ_AKARI_BULB), ==,
                    akari_fewest_bulbs (c->solutions));
}

static void
probing_loses_no_solution (Case *c)
{
  pz_propagator_probe (c->propagator, NULL);
  for (guint i = 0; i < c->solutions->len; i++)
    g_assert_true (agrees (c->propagator, c->solutions->pdata[i]));
}

static void
regions_are_independent (Case *c)
{
  g_autoptr (GPtrArray) regions = pz_akari_regions_find (c->propagator);
  guint bulbs = c->propagator->bulbs;

  for (guint i = 0; i < regions->len; i++)
    {
      const PzGrid *donor = c->solutions->pdata[pz_rng_below (&c->rng, c->solutions->len)];

      pz_akari_region_copy (regions->pdata[i], donor, c->bounds.best);
      bulbs += pz_akari_region_count_bulbs (regions->pdata[i], donor);
    }
  g_assert_true (pz_akari_verify (c->puzzle, c->bounds.best));
  g_assert_cmpuint (pz_grid_count (c->bounds.best, PZ_AKARI_BULB), ==, bulbs);
}

static PzRelaxation *
new_solved_relaxation (const PzPropagator *propagator, const PzAkariRegion *region)
{
  g_autoptr (PzRelaxation) uncut = pz_relaxation_new (propagator, region);
  PzAkariWork work = { PLENTY };
  PzRelaxation *relaxation;

  pz_pdhg_iterate (uncut, 100);
  pz_relaxation_add_cuts (uncut, propagator->layout, &work);
  relaxation = pz_relaxation_narrow (uncut, propagator);
  pz_pdhg_iterate (relaxation, 100);
  return relaxation;
}

static void
assert_certificates_are_true (Case *c, const PzRelaxation *relaxation)
{
  g_assert_cmpfloat (pz_certify_lower_bound (relaxation), <=, c->par);
  g_assert_true (pz_certify_at_most (relaxation, (int) c->par, c->propagator));
  for (guint i = 0; i < c->solutions->len; i++)
    if (pz_akari_region_count_bulbs (c->region, c->solutions->pdata[i]) == c->par)
      g_assert_true (agrees (c->propagator, c->solutions->pdata[i]));
}

static void
certificates_are_true (Case *c)
{
  g_autoptr (PzRelaxation) relaxation = new_solved_relaxation (c->propagator, c->region);

  assert_certificates_are_true (c, relaxation);
}

static void
spoil (PzIterate *iterate, PzRng *rng)
{
  const float errors[] = { 0.1F, -0.1F, 1, -1, 1e30F, INFINITY, NAN };

  if (pz_rng_chance (rng, 10))
    iterate->value += errors[pz_rng_below (rng, G_N_ELEMENTS (errors))];
}

static void
wrong_duals_prove_nothing_false (Case *c)
{
  g_autoptr (PzRelaxation) relaxation = new_solved_relaxation (c->propagator, c->region);

  for (guint i = 0; i < relaxation->n_runs; i++)
    spoil (&relaxation->runs[i].dual, &c->rng);
  for (guint i = 0; i < relaxation->n_cells; i++)
    spoil (&relaxation->cells[i].cover_dual, &c->rng);
  for (guint i = 0; i < relaxation->n_clues; i++)
    spoil (&relaxation->clues[i].dual, &c->rng);
  for (guint i = 0; i < relaxation->n_vertices; i++)
    spoil (&relaxation->vertices[i].dual, &c->rng);
  assert_certificates_are_true (c, relaxation);
}

static void
twins_lose_no_par (Case *c)
{
  const guint mark = c->propagator->n_decided;

  for (guint run = 0; run < c->propagator->layout->runs->count; run++)
    if (pz_propagator_is_open (c->propagator, pz_propagator_run (c->propagator, run)))
      {
        guint when_dark;

        pz_propagator_choose (c->propagator, pz_propagator_run (c->propagator, run), FALSE);
        when_dark = fewest_agreeing (c);
        pz_propagator_undo (c->propagator, mark);
        pz_propagator_light_interchangeable (c->propagator, run);
        g_assert_cmpuint (MIN (when_dark, fewest_agreeing (c)), ==, c->par);
        pz_propagator_undo (c->propagator, mark);
      }
}

/* In the smallest slices, so that it also has to go on from every step. */
static void
branch_and_bound_finds_par (Case *c)
{
  g_autoptr (PzBranchAndBound) branch_and_bound =
      pz_branch_and_bound_new (c->propagator, c->region);

  while (!pz_bounds_meet (&c->bounds))
    pz_branch_and_bound_advance (branch_and_bound, &c->bounds, &(PzAkariWork){ 1 });
  g_assert_cmpuint (c->bounds.lower, ==, c->par);
  assert_best_is_at_par (c);
}

static void
local_search_finds_par (Case *c)
{
  g_autoptr (PzLocalSearch) local_search =
      pz_local_search_new (c->propagator, c->region, c->bounds.best);

  c->bounds.lower = c->par;
  pz_local_search_advance (local_search, &c->bounds, &(PzAkariWork){ PLENTY });
  g_assert_cmpuint (c->bounds.upper, ==, c->par);
  assert_best_is_at_par (c);
}

static void
neighbourhood_search_finds_par (Case *c)
{
  c->bounds.lower = c->par;
  pz_neighbourhood_search (c->propagator, c->region, &c->rng, &c->bounds, &(PzAkariWork){ PLENTY });
  g_assert_cmpuint (c->bounds.upper, ==, c->par);
  assert_best_is_at_par (c);
}

/* A node's cuts are separated after choices, among which are dark runs and bulbs. */
static void
cuts_hold_after_choices (Case *c)
{
  const PzGrid *kept = c->solutions->pdata[pz_rng_below (&c->rng, c->solutions->len)];
  g_autoptr (PzRelaxation) root = new_solved_relaxation (c->propagator, c->region);
  g_autoptr (PzRelaxation) node = NULL;
  g_autoptr (PzRelaxation) cut = NULL;
  const guint bulbs_outside = c->propagator->bulbs;

  for (PzCell cell = 0; cell < c->propagator->area; cell++)
    if (pz_rng_chance (&c->rng, 15))
      pz_propagator_choose (c->propagator, cell, kept->cells[cell] == PZ_AKARI_BULB);
  node = pz_relaxation_narrow (root, c->propagator);
  pz_pdhg_iterate (node, 20);
  pz_relaxation_add_cuts (node, c->propagator->layout, &(PzAkariWork){ PLENTY });
  cut = pz_relaxation_narrow (node, c->propagator);
  pz_pdhg_iterate (cut, 100);
  g_assert_cmpfloat (pz_certify_lower_bound (cut) + c->propagator->bulbs - bulbs_outside, <=,
                     fewest_agreeing (c));
}

static void
dynamic_programming_finds_par (Case *c)
{
  PzAkariWork work = { PLENTY };

  g_assert_true (
      pz_dynamic_programming_try (c->propagator, c->region, SMALL_TABLE_WORK, &c->bounds, &work));
  g_assert_cmpuint (c->bounds.lower, ==, c->par);
}

static void
cores_find_par (Case *c)
{
  g_autoptr (PzCores) cores = pz_cores_new (c->propagator, NULL);

  c->bounds.upper = pz_grid_count (c->bounds.best, PZ_AKARI_BULB);
  pz_cores_advance (cores, &c->bounds, &(PzAkariWork){ PLENTY });
  g_assert_cmpuint (c->bounds.lower, ==, akari_fewest_bulbs (c->solutions));
  assert_best_is_at_par (c);
}

static void
assert_report_is_true (const Case *c, const PzReport *report)
{
  g_assert_cmpint (report->solutions, ==, PZ_SOLUTIONS_NONE + MIN (c->solutions->len, 2));
  g_assert_cmpuint (pz_akari_report (report)->par_lower, ==, akari_fewest_bulbs (c->solutions));
  g_assert_cmpuint (pz_akari_report (report)->par_upper, ==, pz_akari_report (report)->par_lower);
  g_assert_cmpuint (pz_grid_count (report->solution, PZ_AKARI_BULB), ==,
                    pz_akari_report (report)->par_lower);
  g_assert_true (pz_akari_verify (c->puzzle, report->solution));
  if (c->solutions->len > 1)
    {
      g_assert_true (pz_akari_verify (c->puzzle, report->second_solution));
      g_assert_false (pz_grid_equal (report->solution, report->second_solution));
    }
}

static void
search_finds_par (Case *c)
{
  g_autoptr (PzReport) report = pz_report_new (&pz_akari_kind);

  pz_akari_search_par (c->propagator, PZ_DEFAULT_BUDGET, report);
  assert_report_is_true (c, report);
}

static void
enumeration_finds_par_or_declines (Case *c)
{
  g_autoptr (PzReport) report = pz_report_new (&pz_akari_kind);
  const guint mark = c->propagator->n_decided;

  if (pz_enumerate_solutions (c->propagator, report))
    assert_report_is_true (c, report);
  else
    {
      g_assert_cmpuint (c->solutions->len, >, 4);
      g_assert_null (report->solution);
    }
  if (report->second_solution != NULL)
    g_assert_cmpuint (pz_grid_count (report->second_solution, PZ_AKARI_BULB), ==,
                      akari_most_bulbs (c->solutions));
  g_assert_cmpuint (c->propagator->n_decided, ==, mark);
}

static guint
count_kept (const PzGrid *position, const PzGrid *solution)
{
  guint kept = 0;

  for (PzCell cell = 0; cell < pz_grid_area (position); cell++)
    kept += position->cells[cell] == PZ_AKARI_BULB && solution->cells[cell] == PZ_AKARI_BULB;
  return kept;
}

static void
nearest_keeps_most_bulbs (Case *c)
{
  const guint par = akari_fewest_bulbs (c->solutions);
  g_autoptr (PzGrid) position = pz_grid_copy (c->puzzle->grid);
  const PzGrid *at_par = NULL;
  g_autoptr (PzGrid) nearest = NULL;
  guint most = 0;

  for (PzCell cell = 0; cell < pz_grid_area (position); cell++)
    if (position->cells[cell] == PZ_AKARI_WHITE && pz_rng_chance (&c->rng, 20))
      position->cells[cell] = PZ_AKARI_BULB;
  for (guint i = 0; i < c->solutions->len; i++)
    if (pz_grid_count (c->solutions->pdata[i], PZ_AKARI_BULB) == par)
      {
        at_par = c->solutions->pdata[i];
        most = MAX (most, count_kept (position, at_par));
      }

  nearest = pz_akari_nearest_solution (c->puzzle->grid, at_par, position, PZ_DEFAULT_BUDGET);
  g_assert_true (pz_akari_verify (c->puzzle, nearest));
  g_assert_cmpuint (pz_grid_count (nearest, PZ_AKARI_BULB), ==, par);
  g_assert_cmpuint (count_kept (position, nearest), ==, most);
}

static PzGrid *
copy_most_bulbs (const GPtrArray *solutions)
{
  const guint most = akari_most_bulbs (solutions);
  guint i = 0;

  while (pz_grid_count (solutions->pdata[i], PZ_AKARI_BULB) < most)
    i++;
  return pz_grid_copy (solutions->pdata[i]);
}

static void
run_case (const Property *property, const PzGrid *grid, const GPtrArray *solutions, guint seed)
{
  g_autoptr (PzPuzzle) puzzle = pz_puzzle_new (&pz_akari_kind, grid);
  g_autoptr (PzLayout) layout = pz_layout_new (grid);
  g_autoptr (PzPropagator) propagator = pz_propagator_new (layout);
  g_autoptr (PzAkariRegion) region = pz_akari_region_new_whole (propagator);
  g_autoptr (PzGrid) best = copy_most_bulbs (solutions);
  Case c = { .puzzle = puzzle,
             .solutions = solutions,
             .propagator = propagator,
             .region = region,
             .par = akari_fewest_bulbs (solutions) - propagator->bulbs,
             .bounds = { 0, pz_akari_region_count_bulbs (region, best), best },
             .rng = pz_rng_seeded (seed) };

  property->run (&c);
}

static void
test_property (gconstpointer property)
{
  for (guint seed = 0; seed < BOARDS; seed++)
    {
      g_autoptr (PzGrid) grid = akari_any_grid (seed, 6);
      g_autoptr (GPtrArray) solutions = akari_all_solutions (grid);

      if (solutions->len > 0)
        run_case (property, grid, solutions, seed);
    }
}

static PzRelaxation *
new_relaxation_for (const char *rows,
                    PzRelaxation *(*make) (const PzPropagator *, const PzAkariRegion *) )
{
  g_autoptr (PzGrid) grid = grid_from_text (&pz_akari_kind, rows);
  g_autoptr (PzLayout) layout = pz_layout_new (grid);
  g_autoptr (PzPropagator) propagator = pz_propagator_new (layout);
  g_autoptr (PzAkariRegion) region = pz_akari_region_new_whole (propagator);

  return make (propagator, region);
}

/* Two rooms of 2×2 need four bulbs, where fractions without cuts get by with 2⅔. */
static void
test_cuts_raise_the_bound (void)
{
  g_autoptr (PzRelaxation) uncut = new_relaxation_for ("..#..|..#..", pz_relaxation_new);
  g_autoptr (PzRelaxation) cut = new_relaxation_for ("..#..|..#..", new_solved_relaxation);

  g_assert_cmpfloat_with_epsilon (pz_pdhg_iterate (uncut, 500), 8 / 3.0, 0.05);
  g_assert_cmpfloat (pz_certify_lower_bound (uncut), <, 3);
  g_assert_cmpfloat (pz_certify_lower_bound (cut), >, 3);
}

/* A room needs as many bulbs as its shorter side, where fractions without cuts get by with half. */
static void
test_larger_cuts_raise_it_further (void)
{
  g_autoptr (PzRelaxation) cut =
      new_relaxation_for (".......|.......|.......|.......|.......", new_solved_relaxation);

  g_assert_cmpfloat (pz_certify_lower_bound (cut), >, 4);
}

int
main (int argc, char **argv)
{
  static const Property properties[] = {
    { "/akari/par/probing-loses-no-solution", probing_loses_no_solution },
    { "/akari/par/regions-are-independent", regions_are_independent },
    { "/akari/par/certificates-are-true", certificates_are_true },
    { "/akari/par/wrong-duals-prove-nothing-false", wrong_duals_prove_nothing_false },
    { "/akari/par/twins-lose-no-par", twins_lose_no_par },
    { "/akari/par/branch-and-bound-finds-par", branch_and_bound_finds_par },
    { "/akari/par/local-search-finds-par", local_search_finds_par },
    { "/akari/par/neighbourhood-search-finds-par", neighbourhood_search_finds_par },
    { "/akari/par/cuts-hold-after-choices", cuts_hold_after_choices },
    { "/akari/par/dynamic-programming-finds-par", dynamic_programming_finds_par },
    { "/akari/par/cores-find-par", cores_find_par },
    { "/akari/par/search-finds-par", search_finds_par },
    { "/akari/par/enumeration-finds-par-or-declines", enumeration_finds_par_or_declines },
    { "/akari/par/nearest-keeps-most-bulbs", nearest_keeps_most_bulbs },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (properties); i++)
    g_test_add_data_func (properties[i].path, &properties[i], test_property);
  g_test_add_func ("/akari/par/cuts-raise-the-bound", test_cuts_raise_the_bound);
  g_test_add_func ("/akari/par/larger-cuts-raise-it-further", test_larger_cuts_raise_it_further);
  return g_test_run ();
}
