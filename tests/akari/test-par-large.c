/* The methods for the par, on boards that are too large for brute force. */
#include "kinds/akari/par.h"
#include "kinds/akari/par/branch-and-bound.h"
#include "kinds/akari/par/cores.h"
#include "kinds/akari/par/dynamic-programming.h"
#include "kinds/akari/par/neighbourhood-search.h"
#include "kinds/akari/verify.h"
#include "support/akari-oracle.h"

#define PLENTY 1000000000
#define SMALL_TABLE_WORK 1500000

/* The three methods that prove, which share no argument, check each other. */
static void
test_methods_agree (void)
{
  for (guint seed = 0; seed < 100; seed++)
    {
      g_autoptr (PzGrid) grid = akari_random_grid (seed, 13, 14, 14 + seed % 12, seed % 4 * 15);
      g_autoptr (PzLayout) layout = pz_layout_new (grid);
      g_autoptr (PzPropagator) propagator = pz_propagator_new (layout);
      g_autoptr (PzCores) cores = pz_cores_new (propagator, NULL);
      g_autoptr (PzGrid) best = pz_grid_copy (grid);
      PzBounds bounds = { 0, pz_grid_area (grid), best };
      PzAkariWork work = { PLENTY };
      g_autoptr (PzGrid) at_par = NULL;
      g_autoptr (PzAkariRegion) region = pz_akari_region_new_whole (propagator);
      PzBounds in_region = { 0 };

      pz_cores_advance (cores, &bounds, &(PzAkariWork){ PLENTY });
      at_par = pz_branch_and_bound_complete (propagator, bounds.lower, &work);
      g_assert_nonnull (at_par);
      g_assert_null (pz_branch_and_bound_complete (propagator, bounds.lower - 1, &work));
      g_assert_true (pz_akari_work_remains (&work));
      g_assert_true (pz_dynamic_programming_try (propagator, region, 15 * SMALL_TABLE_WORK,
                                                 &in_region, &work));
      g_assert_cmpuint (propagator->bulbs + in_region.lower, ==, bounds.lower);
    }
}

/* Few walls leave many interchangeable runs, which dynamic programming counts as one. */
static void
test_methods_agree_on_open_boards (void)
{
  for (guint seed = 0; seed < 200; seed++)
    {
      g_autoptr (PzGrid) grid =
          akari_random_grid (seed, 7 + seed % 3, 5 + seed % 17, seed % 6, seed % 4 * 30);
      g_autoptr (PzLayout) layout = pz_layout_new (grid);
      g_autoptr (PzPropagator) propagator = pz_propagator_new (layout);
      g_autoptr (PzAkariRegion) region = pz_akari_region_new_whole (propagator);
      g_autoptr (PzGrid) at_par = NULL;
      PzBounds bounds = { 0 };
      PzAkariWork work = { PLENTY };

      g_assert_true (
          pz_dynamic_programming_try (propagator, region, 20 * SMALL_TABLE_WORK, &bounds, &work));
      at_par = pz_branch_and_bound_complete (propagator, propagator->bulbs + bounds.lower, &work);
      g_assert_nonnull (at_par);
      g_assert_null (
          pz_branch_and_bound_complete (propagator, propagator->bulbs + bounds.lower - 1, &work));
    }
}

/* The board is longer than a window, and the other regions must stay as they are. */
static void
test_windows_keep_a_solution (void)
{
  g_autoptr (PzGrid) grid = akari_random_grid (1, 90, 8, 25, 40);
  g_autoptr (PzPuzzle) puzzle = pz_puzzle_new (&pz_akari_kind, grid);
  g_autoptr (PzLayout) layout = pz_layout_new (grid);
  g_autoptr (PzPropagator) propagator = pz_propagator_new (layout);
  g_autoptr (GPtrArray) regions = pz_akari_regions_find (propagator);
  g_autoptr (PzGrid) solution =
      pz_branch_and_bound_complete (propagator, pz_grid_area (grid), &(PzAkariWork){ PLENTY });
  guint bulbs = propagator->bulbs;
  PzRng rng = pz_rng_seeded (1);

  g_assert_cmpuint (regions->len, >, 1);
  for (guint i = 0; i < regions->len; i++)
    {
      PzBounds bounds = { 0, pz_akari_region_count_bulbs (regions->pdata[i], solution), solution };

      pz_neighbourhood_search (propagator, regions->pdata[i], &rng, &bounds,
                               &(PzAkariWork){ SMALL_TABLE_WORK });
      bulbs += bounds.upper;
    }
  g_assert_true (pz_akari_verify (puzzle, solution));
  g_assert_cmpuint (pz_grid_count (solution, PZ_AKARI_BULB), ==, bulbs);
}

static gboolean
is_wall_of_rooms (guint row, guint column)
{
  return (row % 6 == 5 && column % 6 != 2) || (column % 6 == 5 && row % 6 != 2);
}

static gboolean
is_wall_of_lattice (guint row, guint column)
{
  return (column + 2 * row) % 7 == 0;
}

static guint
par_of_pattern (guint side, gboolean (*is_wall) (guint row, guint column))
{
  g_autoptr (PzGrid) grid = pz_grid_new (side, side);

  for (PzCell cell = 0; cell < side * side; cell++)
    grid->cells[cell] = is_wall (cell / side, cell % side) ? PZ_AKARI_WALL : PZ_AKARI_WHITE;
  return pz_akari_proven_par (grid, PZ_DEFAULT_BUDGET);
}

/* The first needs large bicliques, and the second dynamic programming. */
static void
test_drawn_boards_are_proven (void)
{
  g_assert_cmpuint (par_of_pattern (23, is_wall_of_rooms), ==, 64);
  g_assert_cmpuint (par_of_pattern (22, is_wall_of_lattice), ==, 50);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/akari/par/windows-keep-a-solution", test_windows_keep_a_solution);
  g_test_add_func ("/akari/par/drawn-boards-are-proven", test_drawn_boards_are_proven);
  g_test_add_func ("/akari/par/methods-agree-on-open-boards", test_methods_agree_on_open_boards);
  g_test_add_func ("/akari/par/methods-agree", test_methods_agree);
  return g_test_run ();
}
