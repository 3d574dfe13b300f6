#include <string.h>

#include "kinds/akari/report.h"
#include "kinds/akari/solve.h"
#include "kinds/akari/verify.h"
#include "support/akari-oracle.h"
#include "support/puzzles.h"

/* It has a solution with 3 bulbs, and one with 4. */
#define SMALL_BOARD "2...|..#.|...."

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

  g_assert_cmpuint (pz_akari_report (report)->par_lower, ==, akari_fewest_bulbs (all));
  g_assert_cmpuint (pz_akari_report (report)->par_upper, ==, akari_fewest_bulbs (all));
  g_assert_cmpint (pz_report_find (report, &pz_akari_par_trivial) != NULL, ==,
                   all->len > 1 && akari_most_bulbs (all) == pz_akari_report (report)->par_upper);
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

static PzReport *
check_claims (const char *rows, PzAkariGoal goal, int par, const char *solution)
{
  g_autoptr (PzPuzzle) puzzle = akari_from_text (rows, goal);

  pz_akari_writable (puzzle)->stated_par = par;
  if (solution != NULL)
    puzzle->solution = grid_from_text (&pz_akari_kind, solution);
  return check_puzzle (puzzle);
}

static const PzFinding *
assert_only_finding (const PzReport *report, const PzFindingCode *code, const char *message)
{
  const PzFinding *finding = pz_report_find (report, code);

  g_assert_cmpuint (report->findings->len, ==, 1);
  g_assert_nonnull (finding);
  g_assert_cmpstr (finding->message, ==, message);
  return finding;
}

/* Whether some bulbs that do not light each other break no rule at @cells, but for @excused. */
static gboolean
can_meet (const PzGrid *grid, PzGrid *position, PzCell next, const GArray *cells, guint excused)
{
  gboolean met;

  if (next == pz_grid_area (grid))
    {
      for (guint i = 0; i < cells->len; i++)
        if (i != excused
            && pz_akari_fault_at (grid, position, g_array_index (cells, PzCell, i))
                   != PZ_AKARI_FAULT_NONE)
          return FALSE;
      return TRUE;
    }

  position->cells[next] = PZ_AKARI_BULB;
  met = pz_akari_fault_at (grid, position, next) == PZ_AKARI_FAULT_NONE
        && can_meet (grid, position, next + 1, cells, excused);
  position->cells[next] = grid->cells[next];
  return met || can_meet (grid, position, next + 1, cells, excused);
}

static void
test_clashes_are_minimal (void)
{
  guint clashes = 0;

  for (guint seed = 0; seed < 2000; seed++)
    {
      g_autoptr (PzGrid) grid = akari_any_grid (seed, 4);
      g_autoptr (PzGrid) position = pz_grid_copy (grid);
      g_autoptr (PzPuzzle) puzzle = pz_puzzle_new (&pz_akari_kind, grid);
      g_autoptr (PzReport) report = check_puzzle (puzzle);
      const PzFinding *clash = pz_report_find (report, &pz_finding_no_solution);

      for (guint excused = 0; clash != NULL && excused <= clash->cells->len; excused++)
        g_assert_cmpint (can_meet (grid, position, 0, clash->cells, excused), ==,
                         excused < clash->cells->len);
      clashes += clash != NULL;
    }
  g_assert_cmpuint (clashes, >, 100);
}

static void
test_clashes_are_explained (void)
{
  static const char *const cases[][2] = {
    { "3..|...", "The clue at row 1, column 1 asks for more bulbs than it has white sides." },
    { "1.0", "The clue at row 1, column 1 clashes with 1 other clue." },
    { "0.", "Meeting the clue at row 1, column 1 leaves the cell at row 1, column 2 dark." },
    { "0..0", "Meeting the clue at row 1, column 1 and those that bear on it leaves the cell at "
              "row 1, column 2 dark." },
    { ".1.", "Meeting the clue at row 1, column 2 leaves the cell at row 1, column 1, or another, "
             "dark." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PzReport) report = check_claims (cases[i][0], PZ_AKARI_GOAL_PAR, 1, NULL);

      assert_only_finding (report, &pz_finding_no_solution, cases[i][1]);
    }
}

static void
test_stored_par (void)
{
  g_autoptr (PzReport) right = check_claims (SMALL_BOARD, PZ_AKARI_GOAL_PAR, 3, NULL);
  g_autoptr (PzReport) high = check_claims (SMALL_BOARD, PZ_AKARI_GOAL_PAR, 4, NULL);
  g_autoptr (PzReport) low = check_claims (SMALL_BOARD, PZ_AKARI_GOAL_PAR, 0, NULL);

  g_assert_cmpuint (right->findings->len, ==, 0);
  assert_only_finding (high, &pz_akari_par_beatable,
                       "The stored par is 4, but 3 bulbs are enough.");
  assert_only_finding (low, &pz_akari_par_unreachable,
                       "The stored par is 0, but every solution has at least 3 bulbs.");
}

static void
test_stored_solution (void)
{
  static const char *const cases[][2] = {
    { "2*..|*.#.|...#", "The stored solution differs from the grid at row 3, column 4." },
    { "2*.*|*.#.|..*.", "In the stored solution, the bulb at row 1, column 2 lights another." },
    { "2..*|*.#.|....", "The stored solution does not meet the clue at row 1, column 1." },
    { "2*..|*.#.|..*.", "The stored solution leaves the cell at row 2, column 4 dark." },
  };
  g_autoptr (PzReport) above_par =
      check_claims (SMALL_BOARD, PZ_AKARI_GOAL_PAR, 3, "2*..|*.#*|..*.");

  g_assert_cmpuint (above_par->findings->len, ==, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PzReport) report = check_claims (SMALL_BOARD, PZ_AKARI_GOAL_PAR, 3, cases[i][0]);

      assert_only_finding (report, &pz_finding_wrong_solution, cases[i][1]);
    }
}

static void
test_second_answer_is_shown (void)
{
  for (guint seed = 0; seed < 500; seed++)
    {
      g_autoptr (PzGrid) grid = akari_any_grid (seed, 12);
      g_autoptr (PzPuzzle) puzzle = pz_puzzle_new (&pz_akari_kind, grid);
      g_autoptr (PzReport) report = NULL;
      const PzFinding *finding;

      pz_akari_writable (puzzle)->goal = PZ_AKARI_GOAL_UNIQUE;
      report = check_puzzle (puzzle);
      finding = pz_report_find (report, &pz_finding_multiple_solutions);
      g_assert_cmpint (finding != NULL, ==, report->solutions == PZ_SOLUTIONS_MANY);
      if (finding != NULL)
        {
          g_autoptr (GArray) cells =
              pz_grid_differences (report->solution, report->second_solution);

          g_assert_cmpuint (finding->cells->len, ==, cells->len);
          g_assert_cmpint (memcmp (finding->cells->data, cells->data, cells->len * sizeof (PzCell)),
                           ==, 0);
          g_assert_cmpuint (finding->overlays->len, ==, 2);
        }
    }
}

static void
test_variant_takes_smallest_spot (void)
{
  g_autoptr (PzGrid) grid = grid_from_text (&pz_akari_kind, "...#..#...");
  g_autoptr (PzGrid) first = grid_from_text (&pz_akari_kind, "*..#*.#*..");
  g_autoptr (PzGrid) second = grid_from_text (&pz_akari_kind, ".*.#.*#..*");
  g_autoptr (PzGrid) variant = pz_akari_simplest_variant (grid, first, second);
  g_autofree char *rows = grid_to_text (&pz_akari_kind, variant);

  g_assert_cmpstr (rows, ==, "*..#.*#*..");
}

static void
test_empty_board (void)
{
  g_autoptr (PzReport) report = check_claims ("#4|##", PZ_AKARI_GOAL_PAR, 1, NULL);

  assert_only_finding (report, &pz_finding_empty_board, "The board has no white cell to light.");
}

static void
test_blank_boards (void)
{
  static const guint sizes[][2] = { { 10, 10 }, { 25, 25 }, { 24, 14 }, { 49, 50 }, { 128, 2 } };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (PzGrid) grid = pz_grid_new (sizes[i][0], sizes[i][1]);
      g_autoptr (PzPuzzle) puzzle = pz_puzzle_new (&pz_akari_kind, grid);
      g_autoptr (PzReport) report = check_puzzle (puzzle);

      g_assert_cmpuint (pz_akari_report (report)->par_lower, ==, MIN (grid->width, grid->height));
      g_assert_cmpint (pz_report_verdict (report), ==, PZ_VERDICT_APPROVED);
      g_assert_nonnull (pz_report_find (report, &pz_akari_par_trivial));
    }
}

/* Over a thousand rooms of 2×3 or 3×2, each of which takes two bulbs however it is lit. */
static void
test_many_rooms (void)
{
  g_autoptr (PzGrid) grid = pz_grid_new (126, 126);
  g_autoptr (PzPuzzle) puzzle = NULL;
  g_autoptr (PzReport) report = NULL;

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    {
      const guint row = pz_grid_row (grid, cell);
      const guint column = pz_grid_column (grid, cell);

      if (row < 60 ? row % 3 == 2 || column % 4 == 3 : row % 4 == 3 || column % 3 == 2)
        grid->cells[cell] = PZ_AKARI_WALL;
    }
  puzzle = pz_puzzle_new (&pz_akari_kind, grid);
  report = check_puzzle (puzzle);
  g_assert_cmpuint (pz_akari_report (report)->par_lower, ==, 2 * (20 * 32 + 17 * 42));
  g_assert_nonnull (pz_report_find (report, &pz_akari_par_trivial));
}

static void
keep_stage (const PzReport *partial, gpointer stages)
{
  g_ptr_array_add (stages, pz_report_copy (partial));
}

static void
test_bounds_narrow_in_stages (void)
{
  g_autoptr (GPtrArray) stages = g_ptr_array_new_with_free_func ((GDestroyNotify) pz_report_unref);
  g_autoptr (PzGrid) grid = akari_random_grid (1, 30, 30, 4, 0);
  g_autoptr (PzPuzzle) puzzle = pz_puzzle_new (&pz_akari_kind, grid);
  const PzBudget budget = { .effort = 1, .progress = keep_stage, .progress_data = stages };
  g_autoptr (PzReport) report = pz_check_puzzle (puzzle, &budget, NULL);

  g_assert_cmpuint (stages->len, >=, 3);
  g_assert_true (pz_akari_has_proven_par (stages->pdata[stages->len - 1]));
  for (guint i = 0; i < stages->len; i++)
    {
      const PzReport *stage = stages->pdata[i];

      g_assert_true (pz_akari_verify (puzzle, stage->solution));
      g_assert_true (pz_akari_report_type.is_consistent (stage));
      g_assert_cmpuint (pz_akari_report (stage)->par_lower, <=,
                        pz_akari_report (report)->par_lower);
      g_assert_cmpuint (pz_akari_report (stage)->par_upper, >=,
                        pz_akari_report (report)->par_upper);
    }
}

static void
cancel (const PzReport *partial, gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
}

static void
test_cancelling (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (PzGrid) grid = akari_random_grid (1, 128, 128, 10, 20);
  g_autoptr (PzPuzzle) puzzle = pz_puzzle_new (&pz_akari_kind, grid);
  const PzBudget budget = { PZ_MAX_EFFORT, cancellable, cancel, cancellable };
  g_autoptr (GError) error = NULL;

  g_assert_null (pz_check_puzzle (puzzle, &budget, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_unproven_par_still_refutes_a_claim (void)
{
  g_autoptr (PzGrid) grid = akari_random_grid (1, 128, 128, 8, 0);
  g_autoptr (PzPuzzle) puzzle = pz_puzzle_new (&pz_akari_kind, grid);
  g_autoptr (PzReport) report = NULL;

  pz_akari_writable (puzzle)->stated_par = 2000;
  report = check_puzzle (puzzle);
  g_assert_cmpuint (pz_akari_report (report)->par_lower, <, pz_akari_report (report)->par_upper);
  g_assert_cmpuint (pz_akari_report (report)->par_lower * 11 / 10, >,
                    pz_akari_report (report)->par_upper);
  g_assert_nonnull (pz_report_find (report, &pz_finding_search_limit));
  g_assert_nonnull (pz_report_find (report, &pz_akari_par_beatable));
}

static void
test_verifier_counts_the_bulbs (void)
{
  g_autoptr (PzReport) report = check_claims (SMALL_BOARD, PZ_AKARI_GOAL_PAR, 3, NULL);

  g_assert_true (pz_akari_report_type.is_consistent (report));
  pz_akari_report_writable (report)->par_lower = 4;
  g_assert_false (pz_akari_report_type.is_consistent (report));
  pz_akari_report_writable (report)->par_upper = 4;
  g_assert_false (pz_akari_report_type.is_consistent (report));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/akari/check/matches-brute-force", test_matches_brute_force);
  g_test_add_func ("/akari/check/clashes-are-minimal", test_clashes_are_minimal);
  g_test_add_func ("/akari/check/clashes-are-explained", test_clashes_are_explained);
  g_test_add_func ("/akari/check/stored-par", test_stored_par);
  g_test_add_func ("/akari/check/stored-solution", test_stored_solution);
  g_test_add_func ("/akari/check/second-answer-is-shown", test_second_answer_is_shown);
  g_test_add_func ("/akari/check/variant-takes-smallest-spot", test_variant_takes_smallest_spot);
  g_test_add_func ("/akari/check/empty-board", test_empty_board);
  g_test_add_func ("/akari/check/blank-boards", test_blank_boards);
  g_test_add_func ("/akari/check/many-rooms", test_many_rooms);
  g_test_add_func ("/akari/check/bounds-narrow-in-stages", test_bounds_narrow_in_stages);
  g_test_add_func ("/akari/check/cancelling", test_cancelling);
  g_test_add_func ("/akari/check/unproven-par-still-refutes-a-claim",
                   test_unproven_par_still_refutes_a_claim);
  g_test_add_func ("/akari/check/verifier-counts-the-bulbs", test_verifier_counts_the_bulbs);
  return g_test_run ();
}
