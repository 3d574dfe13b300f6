/* Fixes do what they promise, and are small. */
#include "core/repair.h"
#include "core/rng.h"
#include "kinds/mathmaster/check.h"
#include "kinds/mathmaster/shape.h"
#include "support/math-oracle.h"
#include "support/puzzles.h"

#define BOARDS 1500

static GPtrArray *
repair (const PzPuzzle *puzzle)
{
  g_autoptr (PzReport) report = check_puzzle (puzzle);

  return pz_fixes_find (puzzle, report, PZ_NO_CONSTRAINTS, PZ_DEFAULT_BUDGET);
}

static void
test_each_error_has_its_fix (void)
{
  static const char *const cases[][4] = {
    { "? + ? = 5", "2 + 3 = 5", "2 3", "Reveal the 2 at row 1, column 1" },
    { "? + ? = 8", "4 + 4 = 8", "3 4 4 5", "Remove the decoy 3" },
    { "? + ? = 8", "4 + 4 = 8", "2 3 4 4 5 6", "Remove the decoys 2 and 3" },
    { "? * ? = 36", "6 * 6 = 36", "4 4 6 6 9", "Remove the decoy 9" },
    { "? + 2 = 5", "3 + 2 = 5", "4", "Add the tile 3 to the tray" },
    { "? + 2 = 5", NULL, "", "Add the tile 3 to the tray" },
    { "? + 2 = 5", "4 + 2 = 5", "3 4", "Correct the stored solution" },
    { "? + 2 = 5000", "3 + 2 = 5", "3", "Change the 5000 to 5 at row 1, column 5" },
    { "3 = 5 = ?", NULL, "8", "Change the = to + at row 1, column 2" },
    { "? - 2 = 198", "200 - 2 = 198", NULL, "Widen the rules, so that the player may type 200" },
    { "7 / ? = 3", NULL, "2", "Change the 7 to 6 at row 1, column 1" },
    { "? - ? = 2", NULL, "3 5 7",
      "Choose the answer with 5 at row 1, column 1. Remove the decoy 7" },
    { "? / ? * 12 = ?", NULL, "2 3 4 6 8 9 24",
      "Choose the answer with 4 at row 1, column 1. Reveal the 2 at row 1, column 3" },
    { "4 ? 2 = 2", "4 / 2 = 2", NULL,
      "Reveal the ÷ at row 1, column 2. Hide the 2 at row 1, column 5" },
    { "3 / 2 * ? = 12", NULL, "8", "Rewrite the equation as “2 ÷ 2 × 12 = 12” (row 1, column 1)" },
    { "1 + 2 = 3", NULL, "", "Hide the 3 at row 1, column 5" },
    { "? + 2 + 3", NULL, "1", "Put an = at row 1, column 4" },
    { "? + * = 3", NULL, "1", "Change the × to 2 at row 1, column 3" },
    { "? + 2 = 3 +", NULL, "1", "Erase the cell at row 1, column 6" },
    { "? + 2 = 3 . 4 +", NULL, "1", "Erase 2 cells that break the shape rules" },
    { "? + 2 = 3 . 1 + 1 = 3 . 2 + 2 = 5", NULL, "1",
      "Change the 3 to 2 at row 1, column 11. Change the 5 to 4 at row 1, column 17" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PzPuzzle) puzzle = math_from_text (cases[i][0], cases[i][1], cases[i][2]);
      g_autoptr (GPtrArray) fixes = repair (puzzle);
      g_autoptr (PzReport) after = NULL;
      const PzFix *best;

      g_assert_cmpuint (fixes->len, >, 0);
      best = g_ptr_array_index (fixes, 0);
      after = check_puzzle (best->puzzle);
      g_assert_cmpstr (best->summary, ==, cases[i][3]);
      g_assert_cmpint (pz_report_verdict (after), ==, PZ_VERDICT_APPROVED);
    }
}

static void
test_decoy_can_be_swapped (void)
{
  g_autoptr (PzPuzzle) puzzle = math_from_text ("9 diff ? = 5", "9 diff 4 = 5", "4 14");
  g_autoptr (GPtrArray) fixes = repair (puzzle);
  const PzFix *swap = g_ptr_array_index (fixes, 1);

  g_assert_true (g_str_has_prefix (swap->summary, "Swap the decoy 14 for "));
  g_assert_cmpuint (pz_math (swap->puzzle)->tray->len, ==, 2);
}

static void
test_each_answer_can_be_chosen (void)
{
  g_autoptr (PzPuzzle) puzzle = math_from_text ("? - ? = 2", NULL, "3 5 7 9");
  g_autoptr (GPtrArray) fixes = repair (puzzle);

  g_assert_cmpuint (fixes->len, ==, 3);
  for (guint i = 0; i < fixes->len; i++)
    {
      const PzFix *fix = g_ptr_array_index (fixes, i);
      const PzFix *next = g_ptr_array_index (fixes, (i + 1) % fixes->len);
      g_autoptr (PzReport) after = check_puzzle (fix->puzzle);

      g_assert_cmpint (pz_report_verdict (after), ==, PZ_VERDICT_APPROVED);
      g_assert_false (pz_grid_equal (fix->puzzle->solution, next->puzzle->solution));
    }
}

static void
assert_fix_keeps_its_promise (const PzFix *fix, const PzReport *before)
{
  g_autoptr (PzReport) after = check_puzzle (fix->puzzle);

  g_assert_nonnull (pz_report_find (before, fix->mends));
  g_assert_null (pz_report_find (after, fix->mends));
  for (guint i = 0; i < after->findings->len; i++)
    {
      const PzFinding *left = g_ptr_array_index (after->findings, i);

      g_assert_true (!pz_finding_code_is_error (left->code)
                     || pz_report_find (before, left->code) != NULL);
    }
}

/* Applies the best fix until the board is approved or there is none. */
static gboolean
can_be_mended (const PzPuzzle *puzzle)
{
  g_autoptr (PzReport) report = check_puzzle (puzzle);
  g_autoptr (GPtrArray) fixes =
      pz_fixes_find (puzzle, report, PZ_NO_CONSTRAINTS, PZ_DEFAULT_BUDGET);

  for (guint i = 0; i < fixes->len; i++)
    assert_fix_keeps_its_promise (g_ptr_array_index (fixes, i), report);
  if (fixes->len == 0)
    return pz_report_verdict (report) == PZ_VERDICT_APPROVED;
  return can_be_mended (((const PzFix *) g_ptr_array_index (fixes, 0))->puzzle);
}

static void
test_random_boards_are_mended (void)
{
  guint rejected = 0;
  guint mended = 0;

  for (guint32 seed = 0; seed < BOARDS; seed++)
    {
      g_autoptr (PzPuzzle) puzzle = math_random_puzzle (seed);
      g_autoptr (PzReport) report = check_puzzle (puzzle);

      if (pz_report_verdict (report) == PZ_VERDICT_REJECTED)
        {
          rejected++;
          mended += can_be_mended (puzzle);
        }
    }
  g_test_message ("%u of %u rejected boards were mended", mended, rejected);
  g_assert_cmpuint (rejected, >, BOARDS / 3);
  g_assert_cmpuint (mended * 100, >=, rejected * 98);
}

/* A slip of the hand leaves any token anywhere, in the grid or in the stored solution. */
static void
test_slips_are_mended (void)
{
  guint mended = 0;

  for (guint32 seed = 0; seed < BOARDS; seed++)
    {
      g_autoptr (PzPuzzle) puzzle = math_random_puzzle (seed);
      PzGrid *grid = seed % 4 == 0 && puzzle->solution != NULL ? puzzle->solution : puzzle->grid;
      PzRng rng = pz_rng_seeded (seed);
      const PzCell cell = pz_rng_below (&rng, pz_grid_area (grid));

      grid->cells[cell] = (PzToken) pz_rng_below (&rng, pz_math_number (10));
      mended += can_be_mended (puzzle);
    }
  g_test_message ("%u of %u boards end approved", mended, BOARDS);
  g_assert_cmpuint (mended, >, BOARDS * 9 / 10);
}

/* Tries every set of blanks. */
static guint
fewest_reveals (const PzPuzzle *puzzle, const PzGrid *intended)
{
  g_autoptr (PzMathShape) shape = pz_math_shape_new (puzzle->grid);
  g_autoptr (GPtrArray) answers = math_oracle_answers (puzzle);
  guint fewest = G_MAXUINT;

  for (guint set = 0; set < 1U << shape->n_blanks; set++)
    {
      guint survivors = 0;

      for (guint i = 0; i < answers->len; i++)
        {
          const PzGrid *answer = g_ptr_array_index (answers, i);
          guint differing = 0;

          for (guint blank = 0; blank < shape->n_blanks; blank++)
            if (answer->cells[shape->blanks[blank].cell]
                != intended->cells[shape->blanks[blank].cell])
              differing |= 1U << blank;
          survivors += (differing & set) == 0;
        }
      if (survivors == 1)
        fewest = MIN (fewest, (guint) __builtin_popcount (set));
    }
  return fewest;
}

static gboolean
has_only_error (const PzReport *report, const PzFindingCode *error)
{
  for (guint i = 0; i < report->findings->len; i++)
    {
      const PzFinding *finding = g_ptr_array_index (report->findings, i);

      if (pz_finding_code_is_error (finding->code) && finding->code != error)
        return FALSE;
    }
  return pz_report_find (report, error) != NULL;
}

static void
test_reveals_the_fewest_cells (void)
{
  guint several = 0;

  for (guint32 seed = 0; seed < BOARDS; seed++)
    {
      g_autoptr (PzPuzzle) puzzle = math_random_puzzle (seed);
      g_autoptr (PzReport) report = check_puzzle (puzzle);
      const PzGrid *intended = pz_math_intended_answer (puzzle, report);
      g_autoptr (GPtrArray) fixes = NULL;
      guint fewest;

      if (intended == NULL || !has_only_error (report, &pz_finding_multiple_solutions))
        continue;
      fewest = fewest_reveals (puzzle, intended);
      if (fewest == pz_grid_count (puzzle->grid, PZ_MATH_BLANK))
        continue;

      fixes = repair (puzzle);
      g_assert_cmpuint (((const PzFix *) g_ptr_array_index (fixes, 0))->cells->len, ==, fewest);
      several += fewest > 1;
    }
  g_assert_cmpuint (several, >, 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mathmaster/repair/each-error", test_each_error_has_its_fix);
  g_test_add_func ("/mathmaster/repair/swap", test_decoy_can_be_swapped);
  g_test_add_func ("/mathmaster/repair/choose", test_each_answer_can_be_chosen);
  g_test_add_func ("/mathmaster/repair/fewest-cells", test_reveals_the_fewest_cells);
  g_test_add_func ("/mathmaster/repair/random-boards", test_random_boards_are_mended);
  g_test_add_func ("/mathmaster/repair/slips", test_slips_are_mended);
  return g_test_run ();
}
