#include "support/akari-oracle.h"
#include "support/puzzles.h"

static void
assert_agrees_with_oracle (const PzGrid *grid)
{
  g_autoptr (PzPuzzle) puzzle = pz_puzzle_new (&pz_akari_kind, grid);
  g_autoptr (PzReport) report = check_puzzle (puzzle);
  g_autoptr (GPtrArray) all = akari_all_solutions (grid);

  g_assert_cmpint (report->solutions, ==, PZ_SOLUTIONS_NONE + MIN (all->len, 2));
  g_assert_cmpint (pz_report_verdict (report), ==,
                   all->len > 0 ? PZ_VERDICT_APPROVED : PZ_VERDICT_REJECTED);
  if (all->len == 0)
    return;

  g_assert_cmpuint (report->par_lower, ==, akari_fewest_bulbs (all));
  g_assert_cmpuint (report->par_upper, ==, akari_fewest_bulbs (all));
  g_assert_cmpint (pz_report_find (report, PZ_FINDING_PAR_TRIVIAL) != NULL, ==,
                   all->len > 1 && akari_most_bulbs (all) == report->par_upper);
}

static void
test_matches_brute_force (void)
{
  for (guint seed = 0; seed < 4000; seed++)
    {
      g_autoptr (PzGrid) grid = akari_any_grid (seed, 6);

      assert_agrees_with_oracle (grid);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/akari/check/matches-brute-force", test_matches_brute_force);
  return g_test_run ();
}
