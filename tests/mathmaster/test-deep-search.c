/* The methods of the deep search, each alone against brute force. */
#include "kinds/mathmaster/solve.h"
#include "kinds/mathmaster/solve/linear.h"
#include "kinds/mathmaster/tiles.h"
#include "support/math-oracle.h"
#include "support/puzzles.h"

#define BOARDS 1500

static gboolean
is_among (GPtrArray *answers, const PzGrid *answer)
{
  return g_ptr_array_find_with_equal_func (answers, answer, (GEqualFunc) pz_grid_equal, NULL);
}

static void
assert_lists (PzMathSolver *solver, const PzMathQuestion *question, const GPtrArray *expected)
{
  gboolean settled;
  g_autoptr (GPtrArray) answers = pz_math_solver_list (solver, question, G_MAXUINT, &settled);

  g_assert_true (settled);
  g_assert_cmpuint (answers->len, ==, expected->len);
  for (guint i = 0; i < expected->len; i++)
    g_assert_true (is_among (answers, expected->pdata[i]));
}

/* Asks for the answers that share the last one's first face: in that blank, and anywhere. */
static void
assert_lists_within_questions (PzMathSolver *solver, const PzPuzzle *puzzle,
                               const GPtrArray *answers)
{
  g_autoptr (PzMathShape) shape = pz_math_shape_new (puzzle->grid);
  g_autoptr (GPtrArray) in_blank = g_ptr_array_new ();
  g_autoptr (GPtrArray) anywhere = g_ptr_array_new ();
  const PzCell cell = shape->blanks[0].cell;
  const PzToken face = ((PzGrid *) answers->pdata[answers->len - 1])->cells[cell];

  for (guint i = 0; i < answers->len; i++)
    {
      PzGrid *answer = answers->pdata[i];
      g_autoptr (GArray) used = pz_math_tiles_used (puzzle, answer);

      if (answer->cells[cell] == face)
        g_ptr_array_add (in_blank, answer);
      if (pz_math_tiles_count (used, face) > 0)
        g_ptr_array_add (anywhere, answer);
    }
  assert_lists (solver, &(PzMathQuestion){ .cell = cell, .filling = face }, in_blank);
  assert_lists (solver, &(PzMathQuestion){ .face = face, .copies = 1 }, anywhere);
}

static void
test_lists_every_answer (void)
{
  guint several[2] = { 0, 0 };

  for (guint32 seed = 0; seed < BOARDS; seed++)
    {
      g_autoptr (PzPuzzle) puzzle = math_random_puzzle (seed);
      g_autoptr (GPtrArray) answers = math_oracle_answers (puzzle);
      g_autoptr (PzMathShape) shape = pz_math_shape_new (puzzle->grid);
      PzMathAllowance allowance = pz_math_allowance (PZ_DEFAULT_BUDGET);
      g_autoptr (PzMathSolver) solver = pz_math_solver_new (puzzle, shape, &allowance);

      /* Without a single node, whatever pruning leaves open goes to the deep search. One solver
       * takes all the questions, as in a check, so its tables are used again. */
      allowance.nodes = 0;
      assert_lists (solver, &(const PzMathQuestion){ 0 }, answers);
      if (answers->len < 2)
        continue;
      assert_lists_within_questions (solver, puzzle, answers);
      several[pz_math (puzzle)->tray != NULL]++;
    }
  g_assert_cmpuint (MIN (several[0], several[1]), >, 20);
}

static void
test_elimination_loses_no_answer (void)
{
  guint narrowed = 0;

  for (guint32 seed = 0; seed < BOARDS; seed++)
    {
      g_autoptr (PzPuzzle) puzzle = math_random_puzzle (seed);
      g_autoptr (PzMathShape) shape = pz_math_shape_new (puzzle->grid);
      g_autoptr (GPtrArray) answers = math_oracle_answers (puzzle);
      PzMathState *state = pz_math_state_new (puzzle, shape);

      g_assert_true (state->impossible || pz_math_eliminate (state) || answers->len == 0);
      for (guint i = 0; i < answers->len * shape->n_blanks; i++)
        {
          const PzGrid *answer = answers->pdata[i / shape->n_blanks];
          const guint blank = i % shape->n_blanks;

          g_assert_true (
              pz_math_state_may_take (state, blank, answer->cells[shape->blanks[blank].cell]));
        }
      narrowed += pz_math_state_mark (state) > 0;
      pz_math_state_free (state);
    }
  g_assert_cmpuint (narrowed, >, 50);
}

/* The rows add up to 600 and the columns to 601, which no one equation shows. */
static void
test_totals_that_differ_are_refuted (void)
{
  g_autoptr (PzPuzzle) puzzle = math_from_text ("? + ? + ? = 200|+ . + . + . .|"
                                                "? + ? + ? = 200|+ . + . + . .|"
                                                "? + ? + ? = 200|= . = . = . .|200 . 200 . 201 . .",
                                                NULL, NULL);
  g_autoptr (PzReport) report = check_puzzle (puzzle);

  g_assert_cmpint (report->solutions, ==, PZ_SOLUTIONS_NONE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mathmaster/deep/lists-every-answer", test_lists_every_answer);
  g_test_add_func ("/mathmaster/deep/elimination-loses-no-answer",
                   test_elimination_loses_no_answer);
  g_test_add_func ("/mathmaster/deep/totals-that-differ-are-refuted",
                   test_totals_that_differ_are_refuted);
  return g_test_run ();
}
