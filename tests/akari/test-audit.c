#include "kinds/akari/report.h"
#include "support/akari-oracle.h"
#include "support/puzzles.h"

#define BOARDS 400

static PzAudit
audit (const PzPuzzle *puzzle, const PzReport *report)
{
  return pz_audit (puzzle, report, PZ_DEFAULT_BUDGET, NULL);
}

/* What a solver reports if it knows of no solutions but @found. */
static PzReport *
report_only (const GPtrArray *found)
{
  PzReport *report = pz_report_new (&pz_akari_kind);
  PzAkariReport *akari = pz_akari_report_writable (report);

  report->solutions = PZ_SOLUTIONS_NONE + MIN (found->len, 2);
  if (found->len > 0)
    akari->par_lower = akari->par_upper = akari_fewest_bulbs (found);
  for (guint i = 0; i < found->len; i++)
    {
      const PzGrid *solution = g_ptr_array_index (found, i);
      const gboolean leads =
          report->solution == NULL && pz_grid_count (solution, PZ_AKARI_BULB) == akari->par_upper;

      pz_grid_replace (leads ? &report->solution : &report->second_solution, solution);
    }
  return report;
}

/* The planted fault is unsound pruning, which wrongly rules out a bulb in one cell. The verifier
 * cannot see it. The audit must object exactly where it makes a claim false. */
static void
test_catches_unsound_pruning (void)
{
  guint caught[PZ_SOLUTIONS_MANY + 1] = { 0 };

  for (guint seed = 0; seed < BOARDS; seed++)
    {
      g_autoptr (PzGrid) grid = akari_any_grid (seed, 6);
      g_autoptr (PzPuzzle) puzzle = pz_puzzle_new (&pz_akari_kind, grid);
      g_autoptr (PzReport) truth = check_puzzle (puzzle);
      g_autoptr (GPtrArray) all = akari_all_solutions (grid);

      g_assert_cmpint (audit (puzzle, truth), ==, PZ_AUDIT_CONFIRMED);
      for (PzCell pruned = seed % 3; pruned < pz_grid_area (grid); pruned += 3)
        {
          g_autoptr (GPtrArray) found = g_ptr_array_new ();
          g_autoptr (PzReport) report = NULL;
          gboolean is_true;

          for (guint i = 0; i < all->len; i++)
            if (((const PzGrid *) all->pdata[i])->cells[pruned] != PZ_AKARI_BULB)
              g_ptr_array_add (found, all->pdata[i]);
          report = report_only (found);
          is_true = report->solutions == truth->solutions
                    && pz_akari_report (report)->par_upper == pz_akari_report (truth)->par_upper;
          g_assert_cmpint (audit (puzzle, report), ==,
                           is_true ? PZ_AUDIT_CONFIRMED : PZ_AUDIT_CONTRADICTED);
          caught[report->solutions] += !is_true;
        }
    }
  for (PzSolutions claim = PZ_SOLUTIONS_NONE; claim <= PZ_SOLUTIONS_MANY; claim++)
    g_assert_cmpuint (caught[claim], >, 20);
}

static void
test_catches_a_false_solution (void)
{
  g_autoptr (PzPuzzle) puzzle = akari_from_text ("...|.4.|...", PZ_AKARI_GOAL_UNIQUE);
  g_autoptr (PzReport) report = check_puzzle (puzzle);
  g_autoptr (PzGrid) crowded = grid_from_text (&pz_akari_kind, "**.|*4*|.*.");

  pz_grid_replace (&report->solution, crowded);
  g_assert_cmpint (audit (puzzle, report), ==, PZ_AUDIT_CONTRADICTED);
}

static void
test_gives_up_on_a_huge_open_board (void)
{
  g_autoptr (PzGrid) grid = pz_grid_new (PZ_AKARI_MAX_SIDE, PZ_AKARI_MAX_SIDE);
  g_autoptr (PzPuzzle) puzzle = NULL;
  g_autoptr (PzReport) report = NULL;

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    if (pz_grid_row (grid, cell) % 3 == 2 || pz_grid_column (grid, cell) % 3 == 2)
      grid->cells[cell] = PZ_AKARI_WALL;
  puzzle = pz_puzzle_new (&pz_akari_kind, grid);
  report = check_puzzle (puzzle);
  g_assert_cmpint (pz_report_verdict (report), ==, PZ_VERDICT_APPROVED);
  g_assert_cmpint (audit (puzzle, report), ==, PZ_AUDIT_UNCONFIRMED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/akari/audit/catches-unsound-pruning", test_catches_unsound_pruning);
  g_test_add_func ("/akari/audit/catches-a-false-solution", test_catches_a_false_solution);
  g_test_add_func ("/akari/audit/gives-up-on-a-huge-open-board",
                   test_gives_up_on_a_huge_open_board);
  return g_test_run ();
}
