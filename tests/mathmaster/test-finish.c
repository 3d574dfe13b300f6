#include "core/authoring.h"
#include "core/error.h"
#include "kinds/mathmaster/deduce.h"
#include "kinds/mathmaster/finish.h"
#include "kinds/mathmaster/tiles.h"
#include "kinds/mathmaster/workbench.h"
#include "support/math-oracle.h"
#include "support/puzzles.h"

#define RING "12 ? ? = ?|? . . . *|? . . . ?|= . . . =|? + ? = ?"

static PzPuzzle *
finish_within (PzFinishFunc finish, const PzPuzzle *puzzle, const PzConstraints *constraints,
               guint32 seed)
{
  g_autoptr (GError) error = NULL;
  PzPuzzle *finished = finish (puzzle, constraints, seed, PZ_DEFAULT_BUDGET, &error);

  g_assert_no_error (error);
  return finished;
}

static PzPuzzle *
finish_with (PzFinishFunc finish, const PzPuzzle *puzzle, guint32 seed)
{
  return finish_within (finish, puzzle, PZ_NO_CONSTRAINTS, seed);
}

static void
assert_keeps (const PzGrid *before, const PzGrid *after)
{
  for (PzCell cell = 0; cell < pz_grid_area (before); cell++)
    if (before->cells[cell] != PZ_MATH_BLANK)
      g_assert_cmpuint (after->cells[cell], ==, before->cells[cell]);
}

static void
assert_playable (const PzPuzzle *puzzle)
{
  g_autoptr (PzReport) report = check_puzzle (puzzle);
  g_autoptr (GPtrArray) answers = math_oracle_answers (puzzle);

  g_assert_cmpuint (report->findings->len, ==, 0);
  g_assert_cmpuint (answers->len, ==, 1);
  g_assert_true (pz_grid_equal (g_ptr_array_index (answers, 0), puzzle->solution));
}

static void
test_drawing_becomes_a_board (void)
{
  g_autoptr (PzPuzzle) drawing = math_from_text (RING, NULL, "");

  for (guint32 seed = 0; seed < 100; seed++)
    {
      g_autoptr (PzPuzzle) full = finish_with (pz_math_finish_numbers, drawing, seed);
      g_autoptr (PzPuzzle) hidden = finish_with (pz_math_finish_blanks, full, seed);
      g_autoptr (PzPuzzle) with_decoys = finish_with (pz_math_finish_decoys, hidden, seed);

      assert_keeps (drawing->grid, full->grid);
      g_assert_true (pz_grid_equal (hidden->solution, full->grid));
      g_assert_cmpuint (pz_grid_count (hidden->grid, PZ_MATH_BLANK), >=, 4);
      assert_playable (hidden);
      g_assert_true (pz_grid_equal (with_decoys->grid, hidden->grid));
      g_assert_cmpuint (pz_math (with_decoys)->tray->len, ==, pz_math (hidden)->tray->len + 2);
      assert_playable (with_decoys);
    }
}

static void
test_filling_follows_the_rules (void)
{
  g_autoptr (PzPuzzle) drawing = math_from_text ("? + ? * ? = ?", NULL, NULL);
  PzMathRules *rules = &pz_math_writable (drawing)->rules;

  *rules = (PzMathRules){ PZ_MATH_ORDER_LEFT_TO_RIGHT, PZ_MATH_RESULTS_ODD, 3, 90 };
  for (guint32 seed = 0; seed < 50; seed++)
    {
      g_autoptr (PzPuzzle) full = finish_with (pz_math_finish_numbers, drawing, seed);

      g_assert_true (math_oracle_holds (full->grid->cells, full->grid->width, rules));
      for (PzCell cell = 0; cell < full->grid->width; cell += 2)
        g_assert_true (pz_math_value (full->grid->cells[cell]) >= rules->min
                       && pz_math_value (full->grid->cells[cell]) <= rules->max);
    }
}

static void
test_hidden_values_stay_hidden (void)
{
  g_autoptr (PzPuzzle) drawing = math_from_text ("? * 1 = ?", "7 * 1 = ?", "7 9");
  g_autoptr (PzPuzzle) full = finish_with (pz_math_finish_numbers, drawing, 0);
  g_autoptr (PzPuzzle) expected = math_from_text ("? * 1 = 7", "7 * 1 = 7", "7 9");

  g_assert_true (pz_puzzle_equal (full, expected));
}

static void
test_crossword_hides_what_can_be_typed (void)
{
  g_autoptr (PzPuzzle) full = math_from_text ("500 - 20 = 480", NULL, NULL);
  g_autoptr (PzPuzzle) hidden = finish_with (pz_math_finish_blanks, full, 0);
  g_autoptr (PzPuzzle) expected = math_from_text ("500 - ? = 480", "500 - 20 = 480", NULL);

  g_assert_true (pz_puzzle_equal (hidden, expected));
}

static void
test_a_childs_board_keeps_to_its_operators (void)
{
  const PzMathRules rules = { .min = 1,
                              .max = 20,
                              .operators = PZ_MATH_OPERATOR_BIT (PZ_MATH_ADD)
                                           | PZ_MATH_OPERATOR_BIT (PZ_MATH_SUBTRACT) };
  g_autoptr (PzPuzzle) drawing =
      math_from_text ("? ? ? = ?|? . . . ?|? . . . ?|= . . . =|? ? ? = ?", NULL, "");
  g_autoptr (PzPuzzle) sum = math_from_text ("3 + 4 = ?", "3 + 4 = 7", "7");
  g_autoptr (PzReport) report = check_puzzle (sum);
  g_autoptr (GPtrArray) decoys = NULL;

  pz_math_writable (drawing)->rules = pz_math_writable (sum)->rules = rules;
  for (guint32 seed = 0; seed < 50; seed++)
    {
      g_autoptr (PzPuzzle) board = finish_with (pz_math_finish, drawing, seed);
      const GArray *tray = pz_math (board)->tray;

      assert_playable (board);
      for (PzCell cell = 0; cell < pz_grid_area (board->grid); cell++)
        g_assert_true (!pz_math_is_face (board->solution->cells[cell])
                       || pz_math_rules_allow (&rules, board->solution->cells[cell]));
      for (guint i = 0; i < tray->len; i++)
        g_assert_true (pz_math_rules_allow (&rules, g_array_index (tray, PzToken, i)));
    }

  decoys = pz_math_suggest_decoys (sum, report, G_MAXUINT, PZ_DEFAULT_BUDGET);
  g_assert_cmpuint (decoys->len, >, 0);
  for (guint i = 0; i < decoys->len; i++)
    g_assert_cmpuint (((PzMathDecoy *) g_ptr_array_index (decoys, i))->face, !=,
                      pz_math_number (12));
}

static void
test_hiding_keeps_blanks_and_locks (void)
{
  const PzCell locked = 4;
  g_autoptr (PzPuzzle) drawn =
      math_from_text ("12 + ? = 17|- . . . -|4 . . . 6|= . . . =|8 + 3 = 11",
                      "12 + 5 = 17|- . . . -|4 . . . 6|= . . . =|8 + 3 = 11", "5 30");
  g_auto (PzConstraints) constraints = { .locked = g_array_append_val (pz_cells_new (), locked) };
  guint revealed = 0;

  for (guint32 seed = 0; seed < 60; seed++)
    {
      g_autoptr (PzPuzzle) hidden = NULL;

      constraints.fresh = seed % 2;
      hidden = finish_within (pz_math_finish_blanks, drawn, &constraints, seed);
      g_assert_true (constraints.fresh || hidden->grid->cells[2] == PZ_MATH_BLANK);
      g_assert_cmpuint (hidden->grid->cells[locked], ==, pz_math_number (17));
      g_assert_cmpuint (pz_math_tiles_count (pz_math (hidden)->tray, pz_math_number (30)), ==, 1);
      revealed += hidden->grid->cells[2] != PZ_MATH_BLANK;
    }
  g_assert_cmpuint (revealed, >, 0);
}

static void
test_grade_and_lesson_are_reached (void)
{
  const PzConstraints wishes[] = {
    { .grade = PZ_GRADE_EASY },
    { .grade = PZ_GRADE_MEDIUM },
    { .grade = PZ_GRADE_HARD },
    { .teaches = &pz_math_techniques[PZ_MATH_BY_TRAY] },
  };
  g_autoptr (PzPuzzle) drawing =
      math_from_text ("? ? ? = ?|? . . . .|? . . . .|= . . . .|? ? ? = ?", NULL, "");

  for (guint32 seed = 0; seed < 12; seed++)
    {
      const PzConstraints *wish = &wishes[seed % G_N_ELEMENTS (wishes)];
      g_autoptr (PzPuzzle) board = finish_within (pz_math_finish, drawing, wish, seed);
      g_autoptr (PzReport) report = check_puzzle (board);
      g_autoptr (PzPath) path = pz_math_deduce (board, report, PZ_DEFAULT_BUDGET);

      g_assert_cmpint (path->grade, ==, wish->teaches != NULL ? wish->teaches->grade : wish->grade);
      g_assert_cmpuint (pz_path_distance_from_lesson (path, wish->teaches), ==, 0);
    }
}

static void
test_refusals_say_why (void)
{
  static const struct
  {
    PzFinishFunc finish;
    const char *grid;
    const char *tray;
    const char *message;
  } cases[] = {
    { pz_math_finish_numbers, ". . .", "", "Draw an equation*" },
    { pz_math_finish_numbers, "? + ?", "", "*row 1, column 1 is not part of a proper*" },
    { pz_math_finish_numbers, "1 + 2 = 3", "", "Nothing is left*" },
    { pz_math_finish_numbers, "7 * ? = 20", "", "No numbers from 1 to 199*7 × ? = 20*" },
    { pz_math_finish_blanks, "1 + 2 = 4", "", "“1 + 2 = 4” (row 1, column 1) does not hold*" },
    { pz_math_finish_blanks, "1 + ? = 4", "", "The blank at row 1, column 3*" },
    { pz_math_finish_blanks, "500 + 500 = 1000", NULL, "No number can be hidden*" },
    { pz_math_finish_decoys, "1 + ? = 4", NULL, "*has no tray*" },
    { pz_math_finish_decoys, "1 + 3 = 4", "", "Hide some cells*" },
    { pz_math_finish_decoys, "? + ? = 4", "1 3", "*exactly one answer*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PzPuzzle) puzzle = math_from_text (cases[i].grid, NULL, cases[i].tray);
      g_autoptr (GError) error = NULL;

      g_assert_null (cases[i].finish (puzzle, PZ_NO_CONSTRAINTS, 0, PZ_DEFAULT_BUDGET, &error));
      g_assert_true (error->domain == PZ_ERROR);
      if (!g_pattern_match_simple (cases[i].message, error->message))
        g_test_fail_printf ("%s: %s", cases[i].grid, error->message);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/finish/drawing-becomes-a-board", test_drawing_becomes_a_board);
  g_test_add_func ("/finish/filling-follows-the-rules", test_filling_follows_the_rules);
  g_test_add_func ("/finish/hidden-values-stay-hidden", test_hidden_values_stay_hidden);
  g_test_add_func ("/finish/crossword", test_crossword_hides_what_can_be_typed);
  g_test_add_func ("/finish/operators", test_a_childs_board_keeps_to_its_operators);
  g_test_add_func ("/finish/blanks-and-locks", test_hiding_keeps_blanks_and_locks);
  g_test_add_func ("/finish/grade-and-lesson", test_grade_and_lesson_are_reached);
  g_test_add_func ("/finish/refusals", test_refusals_say_why);
  return g_test_run ();
}
