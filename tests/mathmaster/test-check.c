/* What the check says, and where it points. */
#include "kinds/mathmaster/report.h"
#include "kinds/mathmaster/solve.h"
#include "kinds/mathmaster/verify.h"
#include "support/puzzles.h"

static const PzFinding *
expect (const PzReport *report, const PzFindingCode *code, const char *cells)
{
  const PzFinding *finding = pz_report_find (report, code);
  g_autoptr (GString) text = g_string_new (NULL);

  g_assert_nonnull (finding);
  for (guint i = 0; i < finding->cells->len; i++)
    g_string_append_printf (text, "%s%u", i > 0 ? " " : "",
                            g_array_index (finding->cells, PzCell, i));
  g_assert_cmpstr (text->str, ==, cells);
  return finding;
}

static PzReport *
check_text (const char *rows, const char *solution, const char *tray)
{
  g_autoptr (PzPuzzle) puzzle = math_from_text (rows, solution, tray);

  return check_puzzle (puzzle);
}

static void
assert_shows (const PzFinding *finding, guint index, const char *caption, const char *answer)
{
  const PzOverlay *overlay = g_ptr_array_index (finding->overlays, index);
  g_autofree char *shown = grid_to_text (&pz_math_kind, overlay->answer);

  g_assert_cmpstr (overlay->caption, ==, caption);
  g_assert_cmpstr (shown, ==, answer);
}

static void
test_each_flaw_is_placed (void)
{
  static const struct
  {
    const char *rows;
    PzMathFlawType type;
    PzCell culprit;
  } cases[] = {
    { "1 + ? = 3 . 7", PZ_MATH_FLAW_STRAY_CELL, 6 },
    { ". ? = 3", PZ_MATH_FLAW_TOO_SHORT, 1 },
    { "1 + + = 3", PZ_MATH_FLAW_NEEDS_NUMBER, 2 },
    { "1|2|?|=|3", PZ_MATH_FLAW_NEEDS_OPERATOR, 1 },
    { "1 + 2 = 3 ?", PZ_MATH_FLAW_OPEN_END, 5 },
    { "1 + 2 ? 3", PZ_MATH_FLAW_NO_EQUALS, 0 },
    { "3 = ? = 3", PZ_MATH_FLAW_SECOND_EQUALS, 3 },
    { "? = 1 + 1 + 1 + 1 + 1", PZ_MATH_FLAW_LONG_SIDE, 0 },
    { "1 ? 2 = 3|. + . . .|. 1 . . .|. = . . .|. 2 . . .", PZ_MATH_FLAW_MIXED_BLANK, 1 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PzPuzzle) puzzle = math_from_text (cases[i].rows, NULL, "");
      g_autoptr (PzMathShape) shape = pz_math_shape_new (puzzle->grid);
      g_autoptr (PzReport) report = check_puzzle (puzzle);

      g_assert_cmpuint (shape->flaws->len, ==, 1);
      g_assert_cmpint (g_array_index (shape->flaws, PzMathFlaw, 0).type, ==, cases[i].type);
      g_assert_cmpuint (g_array_index (shape->flaws, PzMathFlaw, 0).culprit, ==, cases[i].culprit);
      g_assert_cmpuint (report->findings->len, ==, 1);
      g_assert_nonnull (pz_report_find (report, &pz_math_malformed_equation));
    }
}

static void
test_many_flaws_are_summed_up (void)
{
  g_autoptr (PzReport) report = check_text ("1 . 1 . 1 . 1 . 1 . 1 . 1 . 1 . 1 . 1 . 1", NULL, "");
  const PzFinding *last = g_ptr_array_index (report->findings, report->findings->len - 1);

  g_assert_cmpstr (last->message, ==, "The shape rules are broken in 3 more places.");
  g_assert_cmpuint (last->cells->len, ==, 3);
}

static void
test_verifier_refuses (void)
{
  static const char *const cases[][3] = {
    { "? + 2 = 5", "4 + 2 = 5", "4" },   { "? + 2 = 5", "3 + 2 = 5", "4" },
    { "? + ? = 4", "2 + 2 = 4", "2 3" }, { "? + 2 = 5", "4 + 1 = 5", "4" },
    { "? + 2 = 5", "? + 2 = 5", "3" },   { "? + 2 = 2", "0 + 2 = 2", NULL },
    { "7 ? 2 = 1", "7 % 2 = 1", NULL },  { "3 + 2 ? 5", "3 + 2 = 5", NULL },
    { "?|+|2|=|5", "4|+|2|=|5", NULL },  { "? + 2 = 5 . 1", "3 + 2 = 5 . 1", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PzPuzzle) puzzle = math_from_text (cases[i][0], cases[i][1], cases[i][2]);

      g_assert_false (pz_math_verify (puzzle, puzzle->solution));
    }
}

static void
test_layout_and_decoys_are_told_apart (void)
{
  g_autoptr (PzReport) report = check_text ("? + ? = 9", "4 + 5 = 9", "1 2 4 5 7 8 20");
  const PzFinding *layout = expect (report, &pz_finding_multiple_solutions, "0 2");
  const PzFinding *decoys = expect (report, &pz_math_decoy_opens_answer, "0 2");
  g_autofree char *unsafe = tiles_to_text (decoys->tiles);

  assert_shows (layout, 0, "Intended answer", "4 + 5 = 9");
  assert_shows (layout, 1, "Second answer", "5 + 4 = 9");
  g_assert_cmpstr (unsafe, ==, "1 2 7 8");
  g_assert_cmpuint (decoys->overlays->len, ==, 3);
  assert_shows (decoys, 1, "The answer that decoys 1 and 8 open", "1 + 8 = 9");
  assert_shows (decoys, 2, "The answer that decoys 2 and 7 open", "2 + 7 = 9");
}

static void
test_clash_leaves_out_the_innocent (void)
{
  g_autoptr (PzReport) crossing =
      check_text ("? + 1 = 3|+ . . . .|1 . . . .|= . . . .|4 + ? = 9", NULL, NULL);
  g_autoptr (PzReport) one_tile =
      check_text ("? + 1 = 3|. . . . .|? + 1 = 9|. . . . .|? + 2 = 4", NULL, "2 7 8");
  g_autoptr (PzReport) short_tray = check_text ("? + 1 = 3|. . . . .|? + 2 = 4", NULL, "2");

  expect (crossing, &pz_finding_no_solution, "0 1 2 3 4 5 10 15 20");
  expect (one_tile, &pz_finding_no_solution, "0 1 2 3 4 20 21 22 23 24");
  g_assert_cmpstr (expect (short_tray, &pz_finding_no_solution, "0 10")->message, ==,
                   "The tray is 1 number short of filling the blanks.");
}

static void
test_stored_solutions (void)
{
  g_autoptr (PzReport) unfinished = check_text ("? - ? = 2", "9 - ? = 2", "3 5");
  g_autoptr (PzReport) contradicting = check_text ("? + 2 = 5", "4 + 1 = 5", "3");
  g_autoptr (PzReport) wrong_sort = check_text ("? + 2 = 5", "+ + 2 = 5", "3");
  g_autoptr (PzReport) unplayable = check_text ("? - ? = 2", "7 - 5 = 2", "3 5");

  g_assert_cmpint (pz_report_verdict (unfinished), ==, PZ_VERDICT_APPROVED);
  expect (contradicting, &pz_finding_wrong_solution, "2");
  expect (wrong_sort, &pz_finding_wrong_solution, "0");
  expect (unplayable, &pz_math_missing_tile, "0");
  g_assert_null (pz_report_find (unplayable, &pz_finding_wrong_solution));
}

static void
test_warnings (void)
{
  g_autoptr (PzReport) order = check_text ("2 + 3 * ? = 20", NULL, "4 6");
  g_autoptr (PzReport) range = check_text ("? + 0 = 200", NULL, "200 500");
  g_autoptr (PzReport) swap = check_text ("0 + ? * ? = 6", "0 + 2 * 3 = 6", "2 3");
  g_autoptr (PzReport) one_operator = check_text ("? + ? = 5", "2 + 3 = 5", "2 3");
  g_autoptr (PzReport) one_sort = check_text ("? + ? - 1 = 4", "2 + 3 - 1 = 4", "2 3");
  g_autofree char *numbers = tiles_to_text (expect (range, &pz_math_out_of_range, "0 2 4")->tiles);

  assert_shows (expect (order, &pz_math_order_sensitive, "4"), 1, "Answer under the other order",
                "2 + 3 * 4 = 20");
  g_assert_cmpstr (numbers, ==, "0 200 500");
  g_assert_cmpstr (expect (swap, &pz_math_order_sensitive, "2 4")->message, ==,
                   "There is a second answer under the other order of operations too.");
  g_assert_null (pz_report_find (one_operator, &pz_math_order_sensitive));
  g_assert_null (pz_report_find (one_sort, &pz_math_order_sensitive));
}

static void
test_bounds_settle_long_equations (void)
{
  static const struct
  {
    const char *rows;
    PzSolutions solutions;
  } cases[] = {
    { "? + ? + ? + ? = 796", PZ_SOLUTIONS_ONE },
    { "? * ? * ? * ? = 1", PZ_SOLUTIONS_ONE },
    { "? + ? + ? + ? = 7 - ? - ? - ?", PZ_SOLUTIONS_ONE },
    { "? * ? * ? * ? = 211", PZ_SOLUTIONS_NONE },
    { "? + ? + ? + ? = ? + ? + ? + ?", PZ_SOLUTIONS_MANY },
    { "? ? ? ? ? ? ? = ? ? ? ? ? ? ?", PZ_SOLUTIONS_MANY },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PzReport) report = check_text (cases[i].rows, NULL, NULL);

      g_assert_cmpint (report->solutions, ==, cases[i].solutions);
    }
}

/* Even never equals odd, but neither bounds nor enumeration see that until a blank is filled. */
#define HARD_EQUATION "? * 2 + ? * 2 = ? * 2 + 1"

static void
test_search_limit_is_undecided (void)
{
  g_autoptr (PzPuzzle) puzzle = math_from_text (HARD_EQUATION, NULL, NULL);
  g_autoptr (PzMathShape) shape = pz_math_shape_new (puzzle->grid);
  PzMathAllowance few_nodes = pz_math_allowance (PZ_DEFAULT_BUDGET);
  PzMathAllowance little_work = few_nodes;
  const PzMathQuestion any = { 0 };

  few_nodes.deep_work = little_work.deep_work = 0;
  few_nodes.nodes = 2;
  little_work.work = 100000;
  g_assert_cmpint (pz_math_find (puzzle, shape, &any, &few_nodes, NULL), ==, PZ_MATH_UNDECIDED);
  g_assert_cmpint (pz_math_find (puzzle, shape, &any, &little_work, NULL), ==, PZ_MATH_UNDECIDED);
}

/* One blank more than there are tiles that end in 1. The spare tiles that the first blank takes
 * hide this from counting, so those tiles are tried in every order. */
static PzPuzzle *
new_pigeonhole (guint n_tiles)
{
  g_autoptr (GString) rows = g_string_new ("0 * ? = 0|. . . . .|? % 10 = 1");
  g_autoptr (GString) tray = g_string_new ("2 3 4 5 6 7 8 9 10 12");

  for (guint i = 0; i < n_tiles; i++)
    {
      g_string_append (rows, "|. . . . .|? % 10 = 1");
      g_string_append_printf (tray, " %u", 10 * i + 1);
    }
  return math_from_text (rows->str, NULL, tray->str);
}

static void
test_effort_decides_a_hard_board (void)
{
  g_autoptr (PzPuzzle) puzzle = new_pigeonhole (8);
  g_autoptr (PzMathShape) shape = pz_math_shape_new (puzzle->grid);
  PzMathAllowance little = pz_math_small_allowance (PZ_DEFAULT_BUDGET);
  PzMathAllowance more = pz_math_small_allowance (&(const PzBudget){ .effort = PZ_MAX_EFFORT });
  const PzMathQuestion any = { 0 };

  g_assert_cmpint (pz_math_find (puzzle, shape, &any, &little, NULL), ==, PZ_MATH_UNDECIDED);
  g_assert_cmpint (pz_math_find (puzzle, shape, &any, &more, NULL), ==, PZ_MATH_REFUTED);
}

static void
test_a_board_past_the_budget_is_undecided (void)
{
  g_autoptr (PzPuzzle) puzzle = new_pigeonhole (16);
  g_autoptr (PzReport) report = check_puzzle (puzzle);

  g_assert_cmpint (pz_report_verdict (report), ==, PZ_VERDICT_UNDECIDED);
  g_assert_cmpint (report->solutions, ==, PZ_SOLUTIONS_UNKNOWN);
}

/* The last three equations cannot all hold. A search that came to them only after the 13 harmless
 * ones would find that out 2¹³ times. */
static void
test_search_stays_with_the_trouble (void)
{
  g_autoptr (GString) rows = g_string_new ("0 * ? = 0|. . . . .|");
  g_autoptr (GString) tray = g_string_new ("2 3");
  g_autoptr (PzReport) report = NULL;

  for (guint twin = 0; twin < 13; twin++)
    {
      g_string_append_printf (rows, "%u diff ? = 1|. . . . .|", 10 * twin + 11);
      g_string_append_printf (tray, " %u %u", 10 * twin + 10, 10 * twin + 12);
    }
  g_string_append (rows, "5 choose ? = 10|. . . . .|5 choose ? = 10|. . . . .|5 choose ? = 10");
  report = check_text (rows->str, NULL, tray->str);

  g_assert_cmpint (report->solutions, ==, PZ_SOLUTIONS_NONE);
}

static void
test_cancelling_gives_no_report (void)
{
  g_autoptr (PzPuzzle) puzzle = math_from_text (HARD_EQUATION, NULL, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  const PzBudget budget = { .effort = 1, .cancellable = cancellable };
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (pz_check_puzzle (puzzle, &budget, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mathmaster/check/each-flaw-is-placed", test_each_flaw_is_placed);
  g_test_add_func ("/mathmaster/check/many-flaws-are-summed-up", test_many_flaws_are_summed_up);
  g_test_add_func ("/mathmaster/check/verifier-refuses", test_verifier_refuses);
  g_test_add_func ("/mathmaster/check/layout-and-decoys", test_layout_and_decoys_are_told_apart);
  g_test_add_func ("/mathmaster/check/small-clash", test_clash_leaves_out_the_innocent);
  g_test_add_func ("/mathmaster/check/stored-solutions", test_stored_solutions);
  g_test_add_func ("/mathmaster/check/warnings", test_warnings);
  g_test_add_func ("/mathmaster/check/bounds", test_bounds_settle_long_equations);
  g_test_add_func ("/mathmaster/check/search-limit", test_search_limit_is_undecided);
  g_test_add_func ("/mathmaster/check/past-the-budget", test_a_board_past_the_budget_is_undecided);
  g_test_add_func ("/mathmaster/check/effort", test_effort_decides_a_hard_board);
  g_test_add_func ("/mathmaster/check/trouble-first", test_search_stays_with_the_trouble);
  g_test_add_func ("/mathmaster/check/cancelling", test_cancelling_gives_no_report);
  return g_test_run ();
}
