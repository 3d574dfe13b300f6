/* What Fix does for any kind: constraints, effects and warnings. */
#include "core/obstacle.h"
#include "core/repair.h"
#include "core/rng.h"
#include "kinds/akari/finish.h"
#include "kinds/akari/report.h"
#include "kinds/mathmaster/boss.h"
#include "kinds/mathmaster/finish.h"
#include "kinds/mathmaster/report.h"
#include "support/math-oracle.h"
#include "support/puzzles.h"

#define HEART ".##.##.|#..#..#|#.....#|#.....#|.#...#.|..#.#..|...#..."

static GPtrArray *
find_fixes (const PzPuzzle *puzzle, const PzConstraints *constraints)
{
  g_autoptr (PzBoard) board = pz_board_new (puzzle);
  g_autoptr (PzReport) report = NULL;

  board->teaches = constraints->teaches != NULL ? g_strdup (constraints->teaches->name) : NULL;
  report = pz_check (board, PZ_DEFAULT_BUDGET, NULL);
  return pz_fixes_find (puzzle, report, constraints, PZ_DEFAULT_BUDGET);
}

static const PzFix *
fix_at (const GPtrArray *fixes, guint index)
{
  g_assert_cmpuint (index, <, fixes->len);
  return g_ptr_array_index (fixes, index);
}

static PzPuzzle *
finished_heart (const PzConstraints *constraints, guint32 seed)
{
  g_autoptr (PzPuzzle) sketch = akari_from_text (HEART, PZ_AKARI_GOAL_UNIQUE);

  return pz_akari_finish (sketch, constraints, seed, PZ_DEFAULT_BUDGET, NULL);
}

static PzCell
pick_clue (const PzGrid *grid, PzRng *rng)
{
  PzCell cell;

  do
    cell = pz_rng_below (rng, pz_grid_area (grid));
  while (!pz_akari_is_clue (grid->cells[cell]));
  return cell;
}

static void
test_a_mistyped_clue_is_restored (void)
{
  for (guint32 seed = 0; seed < 200; seed++)
    {
      g_autoptr (PzPuzzle) meant = finished_heart (PZ_NO_CONSTRAINTS, seed);
      g_autoptr (PzReport) report = check_puzzle (meant);
      g_autoptr (PzPuzzle) typed = pz_puzzle_copy (meant);
      g_autoptr (PzGrid) grid = pz_grid_copy (meant->grid);
      g_autoptr (PzGrid) stored = pz_grid_copy (report->solution);
      g_autoptr (GPtrArray) fixes = NULL;
      PzRng rng = pz_rng_seeded (seed);
      const PzCell cell = pick_clue (grid, &rng);

      grid->cells[cell] =
          pz_akari_clue ((pz_akari_clue_value (grid->cells[cell]) + 1 + seed % 4) % 5);
      if (seed % 3 == 0)
        stored->cells[cell] = grid->cells[cell];
      pz_grid_replace (&typed->grid, grid);
      pz_puzzle_set_solution (typed, stored);
      pz_akari_writable (typed)->goal = seed / 4 % PZ_AKARI_N_GOALS;

      fixes = find_fixes (typed, PZ_NO_CONSTRAINTS);
      g_assert_true (pz_grid_equal (fix_at (fixes, 0)->puzzle->grid, meant->grid));
      g_assert_true (pz_grid_equal (fix_at (fixes, 0)->puzzle->solution, report->solution));
    }
}

static void
assert_within (const PzConstraints *constraints, const PzGrid *before, const PzFix *fix)
{
  for (guint i = 0; i < fix->cells->len; i++)
    {
      const PzCell cell = g_array_index (fix->cells, PzCell, i);
      const PzToken token = fix->puzzle->grid->cells[cell];
      const PzToken image =
          fix->puzzle->grid->cells[pz_grid_turn_cell (before, cell, PZ_TURN_MIRROR)];

      g_assert_false (pz_constraints_is_locked (constraints, cell));
      g_assert_true (!pz_akari_is_clue (token)
                     || pz_clue_set_has (constraints->clues, pz_akari_clue_value (token)));
      g_assert_true (constraints->symmetry == NULL
                     || MIN (token, PZ_AKARI_CLUE_0) == MIN (image, PZ_AKARI_CLUE_0));
    }
}

static void
test_fixes_keep_to_clues_symmetry_and_locks (void)
{
  guint offered = 0;

  for (guint32 seed = 0; seed < 60; seed++)
    {
      g_auto (PzConstraints) wish = { 6, seed % 2 ? g_intern_string ("mirror") : NULL };
      g_autoptr (PzPuzzle) puzzle = finished_heart (&wish, seed);
      g_autoptr (GPtrArray) fixes = NULL;
      PzRng rng = pz_rng_seeded (seed);
      const PzCell broken = pick_clue (puzzle->grid, &rng);
      const PzCell locked = pick_clue (puzzle->grid, &rng);

      puzzle->grid->cells[broken] = seed % 4 < 2 ? PZ_AKARI_WALL : pz_akari_clue (0);
      wish.locked = g_array_append_val (pz_cells_new (), locked);
      fixes = find_fixes (puzzle, &wish);
      for (guint i = 0; i < fixes->len; i++)
        assert_within (&wish, puzzle->grid, fix_at (fixes, i));
      offered += fixes->len > 0;
    }
  g_assert_cmpuint (offered, >, 45);
}

static void
test_the_lock_in_the_way_is_named (void)
{
  const PzCell cell = 0;
  g_autoptr (PzPuzzle) puzzle = akari_from_text ("4.|..", PZ_AKARI_GOAL_UNIQUE);
  g_autoptr (PzReport) report = check_puzzle (puzzle);
  g_auto (PzConstraints) wish = { PZ_ALL_CLUES,
                                  .locked = g_array_append_val (pz_cells_new (), cell) };
  g_autoptr (GPtrArray) fixes = find_fixes (puzzle, &wish);
  g_autofree char *obstacle = pz_fixes_find_obstacle (puzzle, report, &wish, PZ_DEFAULT_BUDGET);

  g_assert_cmpuint (fixes->len, ==, 0);
  g_assert_cmpstr (obstacle, ==, "The locked cells are in the way: unlock some.");
}

static void
test_a_fix_that_keeps_the_grade_comes_first (void)
{
  for (guint32 seed = 0; seed < 30; seed++)
    {
      const PzGrade grade = PZ_GRADE_EASY + seed % 3;
      g_autoptr (PzPuzzle) puzzle =
          finished_heart (&(PzConstraints){ PZ_ALL_CLUES, .grade = grade }, seed);
      g_autofree char *expected = g_strdup_printf ("Stays %s · Par *", pz_grade_title (grade));
      g_autoptr (GPtrArray) fixes = NULL;
      PzRng rng = pz_rng_seeded (seed);

      puzzle->grid->cells[pick_clue (puzzle->grid, &rng)] = PZ_AKARI_WALL;
      fixes = find_fixes (puzzle, &(PzConstraints){ PZ_ALL_CLUES, .former_grade = grade });
      g_assert_true (fixes->len == 0
                     || g_pattern_match_simple (expected, fix_at (fixes, 0)->effect));
    }
}

static void
test_a_lesson_is_mended (void)
{
  guint warned = 0;
  guint mended = 0;

  for (guint32 seed = 0; seed < 30; seed++)
    {
      g_autoptr (PzPuzzle) shape =
          math_from_text ("? + ? = ?|- . . . -|? . . . ?|= . . . =|? + ? = ?", NULL, "");
      g_autoptr (PzPuzzle) puzzle =
          seed % 2 ? finished_heart (PZ_NO_CONSTRAINTS, seed)
                   : pz_math_finish (shape, PZ_NO_CONSTRAINTS, seed, PZ_DEFAULT_BUDGET, NULL);
      const PzConstraints wish = { PZ_ALL_CLUES,
                                   .teaches = &puzzle->kind->techniques[seed / 2 % 2 + seed % 2] };
      g_autoptr (PzBoard) board = pz_board_new (puzzle);
      g_autoptr (GPtrArray) fixes = find_fixes (puzzle, &wish);
      g_autoptr (PzReport) before = NULL;

      board->teaches = g_strdup (wish.teaches->name);
      before = pz_check (board, PZ_DEFAULT_BUDGET, NULL);
      warned += before->findings->len > 0;
      mended += fixes->len > 0;
      for (guint i = 0; i < fixes->len; i++)
        {
          g_autoptr (PzBoard) fixed = pz_board_with_puzzle (board, fix_at (fixes, i)->puzzle);
          g_autoptr (PzReport) after = pz_check (fixed, PZ_DEFAULT_BUDGET, NULL);

          g_assert_cmpuint (after->findings->len, ==, 0);
        }
    }
  g_test_message ("%u of %u", mended, warned);
  g_assert_cmpuint (warned, >, 10);
  g_assert_cmpuint (mended * 3, >=, warned * 2);
}

static void
test_a_boss_rule_is_made_to_matter (void)
{
  g_autoptr (PzPuzzle) shape =
      math_from_text ("? ? ? = ?|? . . . .|? . . . .|= . . . .|? ? ? = ?", NULL, "");
  guint idle = 0;
  guint mended = 0;

  for (guint32 seed = 0; seed < 45; seed++)
    {
      g_autoptr (PzPuzzle) filled = NULL;
      g_autoptr (PzPuzzle) boss = NULL;
      g_autoptr (GPtrArray) fixes = NULL;
      g_autoptr (PzReport) report = NULL;
      g_autoptr (PzPuzzle) without_boss = NULL;
      g_autoptr (GPtrArray) lawful_answers = NULL;
      g_autoptr (GPtrArray) lawless_answers = NULL;

      pz_math_writable (shape)->rules.results = PZ_MATH_RESULTS_EVEN + seed % 3;
      filled = pz_math_finish_numbers (shape, PZ_NO_CONSTRAINTS, seed, PZ_DEFAULT_BUDGET, NULL);
      boss = pz_math_finish_blanks (filled, PZ_NO_CONSTRAINTS, seed, PZ_DEFAULT_BUDGET, NULL);
      report = check_puzzle (boss);
      if (pz_report_find (report, &pz_math_rule_unused) == NULL)
        continue;
      idle++;
      fixes = find_fixes (boss, PZ_NO_CONSTRAINTS);
      if (fixes->len == 0)
        continue;
      mended++;
      without_boss = pz_math_without_boss_rule (fix_at (fixes, 0)->puzzle);
      lawful_answers = math_oracle_answers (fix_at (fixes, 0)->puzzle);
      lawless_answers = math_oracle_answers (without_boss);
      g_assert_cmpuint (lawful_answers->len, ==, 1);
      g_assert_cmpuint (lawless_answers->len, >, 1);
    }
  g_assert_cmpuint (idle, >, 30);
  g_assert_cmpuint (mended * 10, >=, idle * 9);
}

static void
test_new_warnings_have_fixes (void)
{
  g_autoptr (PzPuzzle) one = finished_heart (PZ_NO_CONSTRAINTS, 1);
  g_autoptr (PzPuzzle) padded = math_from_text (". . . . . .|. 1 + ? = 3", NULL, "2");
  g_autoptr (PzPuzzle) trimmed = math_from_text ("1 + ? = 3", NULL, "2");
  g_autoptr (GPtrArray) trimming = find_fixes (padded, PZ_NO_CONSTRAINTS);
  g_autoptr (GPtrArray) fixes = NULL;

  g_assert_true (fix_at (trimming, 0)->mends == &pz_math_empty_margins);
  g_assert_true (pz_puzzle_equal (fix_at (trimming, 0)->puzzle, trimmed));

  pz_akari_writable (one)->goal = PZ_AKARI_GOAL_PAR;
  fixes = find_fixes (one, PZ_NO_CONSTRAINTS);
  g_assert_cmpuint (fixes->len, >, 1);
  for (guint i = 0; i < fixes->len; i++)
    {
      g_autoptr (PzReport) after = check_puzzle (fix_at (fixes, i)->puzzle);

      g_assert_true (fix_at (fixes, i)->mends == &pz_akari_par_one_solution);
      g_assert_cmpuint (after->findings->len, ==, 0);
    }
}

static void
test_only_the_order_is_switched (void)
{
  g_autoptr (PzPuzzle) puzzle = math_from_text ("2 + 3 * ? = 20", "2 + 3 * 4 = 20", "4 9");
  g_autoptr (GPtrArray) fixes = find_fixes (puzzle, PZ_NO_CONSTRAINTS);

  pz_math_writable (puzzle)->rules.order = PZ_MATH_ORDER_LEFT_TO_RIGHT;
  g_assert_cmpuint (fixes->len, ==, 1);
  g_assert_true (pz_puzzle_equal (fix_at (fixes, 0)->puzzle, puzzle));
}

static void
test_a_crossword_that_nothing_pins_gets_a_tray (void)
{
  g_autoptr (PzPuzzle) puzzle = math_from_text ("7 gcd 6 = ? gcd ?", NULL, NULL);
  g_autoptr (GPtrArray) fixes = NULL;
  g_autoptr (PzReport) after = NULL;

  pz_math_writable (puzzle)->rules.max = 9;
  fixes = find_fixes (puzzle, PZ_NO_CONSTRAINTS);
  after = check_puzzle (fix_at (fixes, 0)->puzzle);
  g_assert_cmpint (pz_report_verdict (after), ==, PZ_VERDICT_APPROVED);
  g_assert_true (pz_grid_equal (fix_at (fixes, 0)->puzzle->grid, puzzle->grid));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/repair/mistyped-clue", test_a_mistyped_clue_is_restored);
  g_test_add_func ("/repair/constraints", test_fixes_keep_to_clues_symmetry_and_locks);
  g_test_add_func ("/repair/obstacle", test_the_lock_in_the_way_is_named);
  g_test_add_func ("/repair/grade", test_a_fix_that_keeps_the_grade_comes_first);
  g_test_add_func ("/repair/lesson", test_a_lesson_is_mended);
  g_test_add_func ("/repair/boss-rule", test_a_boss_rule_is_made_to_matter);
  g_test_add_func ("/repair/new-warnings", test_new_warnings_have_fixes);
  g_test_add_func ("/repair/order", test_only_the_order_is_switched);
  g_test_add_func ("/repair/tray", test_a_crossword_that_nothing_pins_gets_a_tray);
  return g_test_run ();
}
