/* Generator 2. tests/cli/test_golden.py pins its boards. */

#include "kinds/akari/generate.h"
#include "kinds/akari/generate/hooked-cross.h"
#include "kinds/akari/report.h"
#include "support/akari-oracle.h"
#include "support/greedy-oracle.h"
#include "support/puzzles.h"

static PzPuzzle *
try_to_generate (const char *settings, guint32 seed, const PzBudget *budget, GError **error)
{
  gboolean fallback;

  return pz_akari_generator.generate (settings, 2, seed, budget, &fallback, error);
}

/* Returns the board's report, after holding it to all that @spelled asks. */
static PzReport *
generate_and_check (const char *spelled, guint32 seed, PzPuzzle **puzzle)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PzBoard) board = NULL;
  g_autoptr (PzPath) path = NULL;
  PzAkariSettings settings;
  PzReport *report;

  *puzzle = try_to_generate (spelled, seed, PZ_DEFAULT_BUDGET, &error);
  g_assert_no_error (error);
  board = pz_board_new (*puzzle);
  pz_akari_generator.set_role (spelled, board);
  report = pz_check (board, PZ_DEFAULT_BUDGET, NULL);
  path = pz_path_outline (*puzzle, report, PZ_DEFAULT_BUDGET);

  g_assert_true (pz_akari_settings_parse (spelled, &settings, NULL));
  g_assert_cmpuint (report->findings->len, ==, 0);
  g_assert_cmpint (report->solutions == PZ_SOLUTIONS_ONE, ==,
                   settings.goal == PZ_AKARI_GOAL_UNIQUE);
  g_assert_cmpstr (board->teaches, ==, settings.lesson != NULL ? settings.lesson->name : NULL);
  if (settings.difficulty != PZ_GRADE_NONE)
    g_assert_cmpint (path->grade, ==, settings.difficulty);
  for (guint digit = 0; digit <= PZ_AKARI_MAX_CLUE; digit++)
    if (!pz_clue_set_has (settings.clues, digit))
      g_assert_cmpuint (pz_grid_count ((*puzzle)->grid, pz_akari_clue (digit)), ==, 0);
  return report;
}

static void
test_boards_meet_their_settings (void)
{
  static const char *const settings[] = {
    "A10x10UER20",  "A10x10UMM20",    "A12x8UHN20",  "A8x8UDR20C12", "A8x8UHB25C012",
    "A7x7UER20C34", "A7x7UDR20T1",    "A5x5UDR20T2", "A6x6UDN20T3",  "A7x7UDQ20T4",
    "A7x7UDR20T5",  "A8x8UDR20C12T4", "A15x15PER20", "A5x5PMN20",    "A8x8PHR20C01",
    "A12x12PXB25",  "A8x8PDR20C2",    "A7x7PDR20T1", "A7x7PDR20T3",  "A8x8PHR20T5",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (settings); i++)
    for (guint32 seed = 0; seed < 15; seed++)
      {
        g_autoptr (PzPuzzle) puzzle = NULL;

        pz_report_unref (generate_and_check (settings[i], seed, &puzzle));
      }
}

static void
test_expert_boards_need_no_guess (void)
{
  for (guint32 seed = 0; seed < 4; seed++)
    {
      g_autoptr (PzPuzzle) puzzle = NULL;

      pz_report_unref (generate_and_check ("A10x10UXR20T5", seed, &puzzle));
    }
}

static void
test_brute_force_recounts_small_boards (void)
{
  for (guint32 seed = 0; seed < 200; seed++)
    {
      g_autofree char *settings = g_strdup_printf ("A6x5%c%cN22", "PU"[seed % 2], "EMH"[seed % 3]);
      g_autoptr (PzPuzzle) puzzle = try_to_generate (settings, seed, PZ_DEFAULT_BUDGET, NULL);
      g_autoptr (GPtrArray) solutions = akari_all_solutions (puzzle->grid);

      if (seed % 2 == 1)
        g_assert_cmpuint (solutions->len, ==, 1);
      else
        g_assert_cmpuint (akari_fewest_bulbs (solutions), <, akari_most_bulbs (solutions));
    }
}

/* The sum of the shares, by how a dead end is treated. */
static void
play_boards_of (PzGrade grade, guint sums[2])
{
  g_autofree char *settings = g_strdup_printf ("A9x9P%cR20", "DEMHX"[grade]);

  for (guint32 seed = 0; seed < 25; seed++)
    {
      g_autoptr (PzPuzzle) puzzle = NULL;
      g_autoptr (PzReport) report = generate_and_check (settings, seed, &puzzle);

      if (grade >= PZ_GRADE_HARD)
        g_assert_cmpuint (greedy_bulbs_in_reading_order (puzzle->grid), !=,
                          pz_akari_report (report)->par_upper);
      for (gboolean goes_back = FALSE; goes_back <= TRUE; goes_back++)
        {
          const guint share = greedy_share_at_par (
              puzzle->grid, pz_akari_report (report)->par_upper, 50, goes_back);

          g_assert_cmpuint (share, >=, grade == PZ_GRADE_EASY ? 70 : 0);
          g_assert_cmpuint (share, <=, grade >= PZ_GRADE_HARD ? 50 : 100);
          sums[goes_back] += share;
        }
    }
}

static void
test_grades_predict_greedy_play (void)
{
  guint sums[PZ_GRADE_EXPERT + 1][2] = { { G_MAXUINT, G_MAXUINT } };

  for (PzGrade grade = PZ_GRADE_EASY; grade <= PZ_GRADE_EXPERT; grade++)
    {
      play_boards_of (grade, sums[grade]);
      g_assert_cmpuint (sums[grade][FALSE], <, sums[grade - 1][FALSE]);
      g_assert_cmpuint (sums[grade][TRUE], <, sums[grade - 1][TRUE]);
    }
}

static void
test_hooked_crosses_are_known (void)
{
  static const struct
  {
    const char *rows;
    gboolean is_one;
  } cases[] = {
    { "#.###|#.#..|#####|..#.#|###.#", TRUE },
    { ".......|...##..|.#.#...|.#####.|...#.#.|..##...|.......", TRUE },
    { ".........|...##....|....#....|....#..#.|.#######.|.#..#....|....#....|....##...|.........",
      TRUE },
    { ".#...|.#.##|.....|##.#.|...#.", TRUE },                           /* a white one */
    { "...##..|...#...|#......|##...##|......#|...#...|..##...", TRUE }, /* without its centre */
    { ".......|...#...|.#...#.|...#...|.#...#.|...#...|.......", FALSE },
    { "......#.|##....#.|..#..#..|........|........|..#..#..|.#....##|.#......",
      TRUE }, /* slanting */
    { ".#...|....#|..#..|#....|...#.", FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PzGrid) walls = grid_from_text (&pz_akari_kind, cases[i].rows);
      g_autoptr (PzGrid) mirrored = pz_grid_turn (walls, PZ_TURN_MIRROR);

      g_assert_cmpint (pz_akari_has_hooked_cross (walls, PZ_AKARI_SYMMETRY_ROTATE4), ==,
                       cases[i].is_one);
      g_assert_cmpint (pz_akari_has_hooked_cross (mirrored, PZ_AKARI_SYMMETRY_ROTATE4), ==,
                       cases[i].is_one);
    }
}

static void
test_quarter_turns_draw_no_hooked_cross (void)
{
  for (guint32 seed = 0; seed < 1500; seed++)
    {
      const guint side = 7 + seed % 3;
      g_autofree char *settings = g_strdup_printf ("A%ux%uUEQ%u", side, side, 30 + seed % 11);
      g_autoptr (PzPuzzle) puzzle = try_to_generate (settings, seed, PZ_DEFAULT_BUDGET, NULL);

      g_assert_false (pz_akari_has_hooked_cross (puzzle->grid, PZ_AKARI_SYMMETRY_ROTATE4));
    }
}

static void
test_effort_changes_no_board (void)
{
  for (guint32 seed = 0; seed < 20; seed++)
    {
      g_autoptr (PzPuzzle) usual = try_to_generate ("A10x10PDR20", seed, PZ_DEFAULT_BUDGET, NULL);
      g_autoptr (PzPuzzle) deeper =
          try_to_generate ("A10x10PDR20", seed, &(PzBudget){ .effort = PZ_MAX_EFFORT }, NULL);

      g_assert_true (pz_puzzle_equal (usual, deeper));
    }
}

static void
test_cancelling_fails (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  const PzBudget budget = { .effort = 1, .cancellable = cancellable };
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (try_to_generate ("A10x10PDR20", 1, &budget, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/akari/to-order/settings", test_boards_meet_their_settings);
  g_test_add_func ("/akari/to-order/expert", test_expert_boards_need_no_guess);
  g_test_add_func ("/akari/to-order/brute-force", test_brute_force_recounts_small_boards);
  g_test_add_func ("/akari/to-order/greedy", test_grades_predict_greedy_play);
  g_test_add_func ("/akari/to-order/hooked-crosses", test_hooked_crosses_are_known);
  g_test_add_func ("/akari/to-order/quarter-turns", test_quarter_turns_draw_no_hooked_cross);
  g_test_add_func ("/akari/to-order/effort", test_effort_changes_no_board);
  g_test_add_func ("/akari/to-order/cancel", test_cancelling_fails);
  return g_test_run ();
}
