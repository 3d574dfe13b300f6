#include <string.h>

#include "kinds/mathmaster/deduce.h"
#include "kinds/mathmaster/generate.h"
#include "support/math-oracle.h"
#include "support/puzzles.h"

#define WHAT_IF_RING "6 + ? = ?|+ . . . -|? . . . ?|= . . . =|? / 2 = ?"
#define WHAT_IF_TRAY "4 5 7 8 10 11 14"

static PzPath *
deduce (const PzPuzzle *puzzle)
{
  g_autoptr (PzReport) report = check_puzzle (puzzle);

  return pz_math_deduce (puzzle, report, PZ_DEFAULT_BUDGET);
}

static const PzStep *
step_at (const GPtrArray *steps, guint index)
{
  return g_ptr_array_index (steps, index);
}

static guint
count_answers_with (const GPtrArray *answers, PzMove move)
{
  guint count = 0;

  for (guint i = 0; i < answers->len; i++)
    count += ((const PzGrid *) g_ptr_array_index (answers, i))->cells[move.cell] == move.token;
  return count;
}

static void
assert_step_holds (const PzStep *step, const GPtrArray *answers, PzGrid *position)
{
  g_assert_cmpuint (strlen (step->sentence), >, 0);
  g_assert_cmpuint (step->reasons->len, >, 0);
  g_assert_true ((step->chain != NULL)
                 == (step->technique == &pz_math_techniques[PZ_MATH_BY_WHAT_IF]));
  if (step->chain != NULL)
    {
      const PzMove trial = g_array_index (step_at (step->chain, 0)->moves, PzMove, 0);

      g_assert_cmpuint (count_answers_with (answers, trial), ==, 0);
      g_assert_cmpuint (step_at (step->chain, step->chain->len - 1)->moves->len, ==, 0);
    }

  for (guint i = 0; i < step->moves->len; i++)
    {
      const PzMove move = g_array_index (step->moves, PzMove, i);

      g_assert_cmpuint (count_answers_with (answers, move), ==, answers->len);
      g_assert_cmpuint (position->cells[move.cell], ==, PZ_MATH_BLANK);
      position->cells[move.cell] = move.token;
    }
}

/* Also counts, in @uses, the steps of each technique. */
static void
assert_path_holds (const PzPuzzle *puzzle, guint uses[PZ_MATH_N_TECHNIQUES])
{
  g_autoptr (GPtrArray) answers = math_oracle_answers (puzzle);
  g_autoptr (PzGrid) position = pz_grid_copy (puzzle->grid);
  g_autoptr (PzPuzzle) turned = pz_puzzle_turn (puzzle, PZ_TURN_TRANSPOSE);
  g_autoptr (PzPath) path = deduce (puzzle);
  g_autoptr (PzPath) turned_path = deduce (turned);

  for (guint i = 0; i < path->steps->len; i++)
    {
      assert_step_holds (step_at (path->steps, i), answers, position);
      uses[step_at (path->steps, i)->technique - pz_math_techniques]++;
    }

  g_assert_true ((path->grade != PZ_GRADE_NONE) == (answers->len == 1));
  g_assert_true ((path->open->len > 0) == (answers->len > 1));
  if (answers->len > 0)
    g_assert_cmpuint (path->open->len, ==, pz_grid_count (position, PZ_MATH_BLANK));
  g_assert_cmpint (turned_path->grade, ==, path->grade);
  g_assert_cmpfloat (turned_path->score, ==, path->score);
}

static void
test_steps_hold_on_random_boards (void)
{
  guint uses[PZ_MATH_N_TECHNIQUES] = { 0 };

  for (guint32 seed = 0; seed < 3000; seed++)
    {
      g_autoptr (PzPuzzle) puzzle = math_random_puzzle (seed);

      assert_path_holds (puzzle, uses);
    }
  for (PzMathTechnique technique = 0; technique <= PZ_MATH_BY_CROSSING; technique++)
    g_assert_cmpuint (uses[technique], >, 0);
}

/* Hiding most of a small generated board calls for the harder techniques. */
static void
test_steps_hold_on_sparse_boards (void)
{
  guint uses[PZ_MATH_N_TECHNIQUES] = { 0 };

  for (guint32 seed = 0; seed < 300; seed++)
    {
      gboolean fallback;
      g_autoptr (PzPuzzle) easy = pz_math_generator.generate (
          seed % 2 == 0 ? "MN5" : "MN5E", 1, seed, PZ_DEFAULT_BUDGET, &fallback, NULL);
      g_autoptr (PzGrid) grid = pz_grid_copy (easy->grid);
      g_autoptr (PzPuzzle) sparse = NULL;

      for (PzCell cell = seed % 3; cell < pz_grid_area (grid); cell++)
        if (pz_math_is_number (grid->cells[cell]))
          grid->cells[cell] = PZ_MATH_BLANK;
      sparse = pz_math_kind.redraw (easy, grid, easy->solution);
      assert_path_holds (sparse, uses);
    }
  g_assert_cmpuint (uses[PZ_MATH_BY_WHAT_IF], >, 0);
}

typedef struct
{
  const char *grid;
  const char *tray;
  PzMathResults results;
  const char *technique;
  PzGrade grade;
  const char *sentence;
} Example;

static const Example examples[] = {
  { "3 + ? = 7", "4 5", PZ_MATH_RESULTS_ANY, "last-blank", PZ_GRADE_EASY,
    "Only 4 completes 3 + ? = 7." },
  { "6 ? 3 = 2", NULL, PZ_MATH_RESULTS_ANY, "last-blank", PZ_GRADE_EASY,
    "Only ÷ completes 6 ? 3 = 2." },
  { "? - ? = 5", "2 3 8", PZ_MATH_RESULTS_ANY, "tray", PZ_GRADE_MEDIUM,
    "The remaining tiles fit ? − ? = 5 in one way: 8 − 3 = 5." },
  { "? + 3 = ?", "1 2 4 5", PZ_MATH_RESULTS_EVEN, "boss-rule", PZ_GRADE_MEDIUM,
    "The boss rule leaves one way to complete ? + 3 = ?: 1 + 3 = 4." },
  { "? + ? = 5|* . . . .|? . . . .|= . . . .|14 . . . .", "2 3 7", PZ_MATH_RESULTS_ANY,
    "last-place", PZ_GRADE_MEDIUM,
    "Every tile that fits somewhere is needed, and there is no other place for the 3 that goes at "
    "row 1, column 3." },
  { ". . 14 . .|. . - . .|15 + ? = ?|. . = . .|. . ? . .", "1 2 11 12 16 17", PZ_MATH_RESULTS_ANY,
    "crossing", PZ_GRADE_HARD, "Where 14 − ? = ? crosses 15 + ? = ?, only 2 suits both." },
  { WHAT_IF_RING, WHAT_IF_TRAY, PZ_MATH_RESULTS_ANY, "what-if", PZ_GRADE_HARD,
    "At row 5, column 1, trying 10 runs into a contradiction, which leaves 14." },
};

static void
test_first_steps (void)
{
  for (const Example *example = examples; example < examples + G_N_ELEMENTS (examples); example++)
    {
      g_autoptr (PzPuzzle) puzzle = math_from_text (example->grid, NULL, example->tray);
      g_autoptr (PzPath) path = NULL;

      pz_math_writable (puzzle)->rules.results = example->results;
      path = deduce (puzzle);
      g_assert_cmpstr (step_at (path->steps, 0)->technique->name, ==, example->technique);
      g_assert_cmpstr (step_at (path->steps, 0)->sentence, ==, example->sentence);
      g_assert_cmpint (path->grade, ==, example->grade);
    }
}

static void
test_chain_leads_to_the_contradiction (void)
{
  g_autoptr (PzPuzzle) puzzle = math_from_text (WHAT_IF_RING, NULL, WHAT_IF_TRAY);
  g_autoptr (PzPath) path = deduce (puzzle);
  const GPtrArray *chain = step_at (path->steps, 0)->chain;
  g_autoptr (GString) told = g_string_new (NULL);

  for (guint i = 0; i < chain->len; i++)
    g_string_append_printf (told, "%s\n", step_at (chain, i)->sentence);
  g_assert_cmpstr (told->str, ==,
                   "Suppose that 10 goes at row 5, column 1.\n"
                   "Only 5 completes 10 ÷ 2 = ?.\n"
                   "Then ? − ? = 5, which starts at row 1, column 5, can no longer hold.\n");
}

static void
test_path_ends_where_nothing_is_forced (void)
{
  g_autoptr (PzPuzzle) puzzle = math_from_text ("? + ? = ?", NULL, "2 3 5");
  g_autoptr (PzPath) path = deduce (puzzle);

  g_assert_cmpuint (path->steps->len, ==, 1);
  g_assert_cmpstr (step_at (path->steps, 0)->sentence, ==,
                   "Every way to complete ? + ? = ? puts 5 at row 1, column 5.");
  g_assert_cmpuint (path->open->len, ==, 2);
  g_assert_cmpuint (g_array_index (path->open, PzCell, 0), ==, 0);
  g_assert_cmpuint (g_array_index (path->open, PzCell, 1), ==, 2);
}

/* Four free numbers are too many to think through, though only one answer is within 1..199. */
static void
test_search_is_a_guess (void)
{
  g_autoptr (PzPuzzle) puzzle = math_from_text ("? + ? + ? + ? = 4", NULL, NULL);
  g_autoptr (PzPath) path = deduce (puzzle);

  g_assert_cmpstr (step_at (path->steps, 0)->technique->name, ==, "guess");
  g_assert_cmpint (path->grade, ==, PZ_GRADE_EXPERT);
  g_assert_cmpuint (path->open->len, ==, 0);
}

static void
test_cancelled_path_has_no_grade (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (PzPuzzle) puzzle = math_from_text ("3 + ? = 7", NULL, "4");
  g_autoptr (PzReport) report = check_puzzle (puzzle);
  g_autoptr (PzPath) path = NULL;

  g_cancellable_cancel (cancellable);
  path = pz_math_deduce (puzzle, report, &(PzBudget){ .effort = 1, .cancellable = cancellable });
  g_assert_cmpuint (path->steps->len, ==, 0);
  g_assert_cmpint (path->grade, ==, PZ_GRADE_NONE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/deduce/first-steps", test_first_steps);
  g_test_add_func ("/deduce/chain", test_chain_leads_to_the_contradiction);
  g_test_add_func ("/deduce/ends-where-nothing-is-forced", test_path_ends_where_nothing_is_forced);
  g_test_add_func ("/deduce/search-is-a-guess", test_search_is_a_guess);
  g_test_add_func ("/deduce/cancelled", test_cancelled_path_has_no_grade);
  g_test_add_func ("/deduce/random-boards", test_steps_hold_on_random_boards);
  g_test_add_func ("/deduce/sparse-boards", test_steps_hold_on_sparse_boards);
  return g_test_run ();
}
