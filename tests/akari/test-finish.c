#include "core/obstacle.h"
#include "kinds/akari/deduce.h"
#include "kinds/akari/finish.h"
#include "kinds/akari/solve.h"
#include "support/akari-oracle.h"
#include "support/puzzles.h"

#define HEART \
  ".........|.##...##.|#..#.#..#|#...#...#|#.......#|.#.....#.|..#...#..|...#.#...|....#...."
#define ONES_AND_TWOS 6
#define UP_TO_TWO 7

static PzPuzzle *
finish (const PzPuzzle *sketch, const PzConstraints *constraints, guint32 seed)
{
  g_autoptr (GError) error = NULL;
  PzPuzzle *finished = pz_akari_finish (sketch, constraints, seed, PZ_DEFAULT_BUDGET, &error);

  g_assert_no_error (error);
  return finished;
}

static void
assert_keeps_the_design (const PzPuzzle *sketch, const PzPuzzle *finished, PzClueSet clues)
{
  g_autoptr (PzReport) report = check_puzzle (finished);

  g_assert_cmpint (pz_akari (finished)->goal, ==, pz_akari (sketch)->goal);
  g_assert_cmpint (pz_report_verdict (report), ==, PZ_VERDICT_APPROVED);
  for (PzCell cell = 0; cell < pz_grid_area (sketch->grid); cell++)
    if (finished->grid->cells[cell] != sketch->grid->cells[cell])
      {
        g_assert_cmpuint (sketch->grid->cells[cell], ==, PZ_AKARI_WALL);
        g_assert_true (pz_clue_set_has (clues, pz_akari_clue_value (finished->grid->cells[cell])));
      }
}

/* A sketch that is known to have a completion: a random board on which the clues up to 2 leave one
 * solution, with all but a few of them taken off. NULL for most seeds. */
static PzPuzzle *
random_sketch (guint seed)
{
  g_autoptr (PzGrid) grid = akari_random_grid (seed, 10, 10, 24 + seed % 12, 100);
  g_autoptr (PzGrid) first = NULL;
  g_autoptr (PzGrid) second = NULL;
  PzPuzzle *sketch;

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    if (grid->cells[cell] > pz_akari_clue (2))
      grid->cells[cell] = PZ_AKARI_WALL;
  if (pz_akari_count (grid, PZ_DEFAULT_BUDGET, &first, &second) != PZ_SOLUTIONS_ONE)
    return NULL;

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    if (cell % 7 != 0)
      grid->cells[cell] = MIN (grid->cells[cell], PZ_AKARI_WALL);
  sketch = pz_puzzle_new (&pz_akari_kind, grid);
  pz_akari_writable (sketch)->goal = PZ_AKARI_GOAL_UNIQUE;
  return sketch;
}

static void
test_sketches_that_can_be_completed_are (void)
{
  for (guint seed = 0, finished = 0; finished < 100; seed++)
    {
      g_autoptr (PzPuzzle) sketch = random_sketch (seed);
      g_autoptr (PzPuzzle) board =
          sketch != NULL ? finish (sketch, &(PzConstraints){ .clues = UP_TO_TWO }, seed) : NULL;

      if (board != NULL)
        assert_keeps_the_design (sketch, board, UP_TO_TWO);
      finished += board != NULL;
    }
}

static void
test_grade_and_lesson_are_reached (void)
{
  g_autoptr (PzPuzzle) heart = akari_from_text (HEART, PZ_AKARI_GOAL_UNIQUE);

  for (guint i = 0; i < 8; i++)
    {
      const PzConstraints wish = { .clues = PZ_ALL_CLUES,
                                   .grade = i < 4 ? PZ_GRADE_EASY + i : PZ_GRADE_NONE,
                                   .teaches = i < 4 ? NULL : &pz_akari_techniques[i - 3] };
      g_autoptr (PzPuzzle) board = finish (heart, &wish, i);
      g_autoptr (PzReport) report = check_puzzle (board);
      g_autoptr (PzPath) path = pz_akari_deduce (board, report, PZ_DEFAULT_BUDGET);

      assert_keeps_the_design (heart, board, PZ_ALL_CLUES);
      g_assert_true (i >= 4 || path->grade == wish.grade);
      g_assert_cmpuint (pz_path_distance_from_lesson (path, wish.teaches), ==, 0);
    }
}

static void
test_par_matters (void)
{
  g_autoptr (PzPuzzle) heart = akari_from_text (HEART, PZ_AKARI_GOAL_PAR);

  for (guint seed = 0; seed < 6; seed++)
    {
      g_autoptr (PzPuzzle) board = finish (heart, &(PzConstraints){ .clues = ONES_AND_TWOS }, seed);
      g_autoptr (PzReport) report = check_puzzle (board);

      assert_keeps_the_design (heart, board, ONES_AND_TWOS);
      g_assert_cmpint (report->solutions, ==, PZ_SOLUTIONS_MANY);
      g_assert_cmpuint (report->findings->len, ==, 0);
    }
}

static void
test_numbers_are_symmetric_and_locks_hold (void)
{
  const PzCell tip = 76;
  g_autoptr (PzPuzzle) heart = akari_from_text (HEART, PZ_AKARI_GOAL_UNIQUE);
  g_auto (PzConstraints) wish = { .clues = PZ_ALL_CLUES,
                                  .symmetry = g_intern_string ("mirror"),
                                  .fresh = TRUE,
                                  .locked = g_array_append_val (pz_cells_new (), tip) };

  heart->grid->cells[tip] = pz_akari_clue (1);
  heart->grid->cells[10] = pz_akari_clue (4);
  for (guint seed = 0; seed < 10; seed++)
    {
      g_autoptr (PzPuzzle) board = finish (heart, &wish, seed);
      g_autoptr (PzGrid) image = pz_grid_turn (board->grid, PZ_TURN_MIRROR);

      g_assert_cmpuint (board->grid->cells[tip], ==, pz_akari_clue (1));
      for (PzCell cell = 0; cell < pz_grid_area (image); cell++)
        g_assert_cmpint (pz_akari_is_clue (image->cells[cell]), ==,
                         pz_akari_is_clue (board->grid->cells[cell]));
    }
}

static void
test_the_obstacle_is_named (void)
{
  const struct
  {
    const char *grid;
    PzConstraints constraints;
    const char *message;
  } cases[] = {
    { "...|...", { PZ_ALL_CLUES }, "Clues need both walls*" },
    { "4..|..#", { PZ_ALL_CLUES }, "The clues that are placed have no solution*" },
    { "#..|...", { PZ_ALL_CLUES, g_intern_string ("mirror") }, "The symmetry*row 1, column 1*" },
    { "...|.#.|...", { 1 << 3 }, "The allowed clues (3) are in the way*" },
    { "#.|..", { PZ_ALL_CLUES, .grade = PZ_GRADE_EXPERT }, "The grade “Expert” is in the way*" },
    { "#...|....|....", { PZ_ALL_CLUES }, "No clues were found*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PzPuzzle) sketch = akari_from_text (cases[i].grid, PZ_AKARI_GOAL_UNIQUE);
      g_autoptr (GError) error = NULL;

      g_assert_null (
          pz_finish (pz_akari_finish, sketch, &cases[i].constraints, 1, PZ_DEFAULT_BUDGET, &error));
      if (!g_pattern_match_simple (cases[i].message, error->message))
        g_test_fail_printf ("%s: %s", cases[i].grid, error->message);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/akari/finish/completes", test_sketches_that_can_be_completed_are);
  g_test_add_func ("/akari/finish/grade-and-lesson", test_grade_and_lesson_are_reached);
  g_test_add_func ("/akari/finish/par-matters", test_par_matters);
  g_test_add_func ("/akari/finish/symmetry-and-locks", test_numbers_are_symmetric_and_locks_hold);
  g_test_add_func ("/akari/finish/obstacle", test_the_obstacle_is_named);
  return g_test_run ();
}
