/* Judging a player's position, and hints from it. */
#include "core/play.h"
#include "support/math-oracle.h"
#include "support/puzzles.h"

#define BOARDS 1000

typedef struct
{
  const char *position;
  const char *standing;
  PzTone tone;
  const char *hint;
} Moment;

static void
assert_moments (const PzPuzzle *puzzle, const Moment *moments, guint count)
{
  g_autoptr (PzReport) report = check_puzzle (puzzle);

  for (guint i = 0; i < count; i++)
    {
      g_autoptr (PzGrid) position = grid_from_text (&pz_math_kind, moments[i].position);
      g_autoptr (PzOverlay) standing = pz_math_kind.play->judge (puzzle, report, position);
      g_autoptr (PzOverlay) hint =
          pz_math_kind.play->hint (puzzle, report, position, PZ_DEFAULT_BUDGET);

      g_assert_cmpstr (standing->caption, ==, moments[i].standing);
      g_assert_cmpint (standing->tone, ==, moments[i].tone);
      g_assert_cmpint (standing->cells->len > 0, ==, moments[i].tone == PZ_TONE_ERROR);
      if (moments[i].hint == NULL)
        g_assert_null (hint);
      else
        g_assert_nonnull (g_strstr_len (hint->caption, -1, moments[i].hint));
    }
}

static void
test_wrong_tile_is_judged_at_once (void)
{
  static const Moment moments[] = {
    { "? - ? = 2", "0 of 2 blanks filled", PZ_TONE_NEUTRAL, "5 − 3 = 2" },
    { "3 - ? = 2", "1 tile is wrong", PZ_TONE_ERROR, "Take back the 3 at row 1, column 1." },
    { "5 - ? = 2", "1 of 2 blanks filled", PZ_TONE_NEUTRAL, "Only 3" },
    { "5 - 3 = 2", "Solved", PZ_TONE_GOOD, NULL },
  };
  g_autoptr (PzPuzzle) puzzle = math_from_text ("? - ? = 2", NULL, "3 5 9");

  assert_moments (puzzle, moments, G_N_ELEMENTS (moments));
}

static void
test_second_answer_can_be_played (void)
{
  static const Moment moments[] = {
    { "3 + ? = 5", "1 of 2 blanks filled", PZ_TONE_NEUTRAL, "Only 2" },
    { "9 + ? = 5", "1 of 2 blanks filled", PZ_TONE_NEUTRAL, "Take back the 9" },
    { "2 + 9 = 5", "1 tile is wrong", PZ_TONE_ERROR, "Take back the 9" },
    { "1 + 4 = 5", "2 tiles are wrong", PZ_TONE_ERROR, "Take back the 1" },
    { "+ + 3 = 5", "1 tile is wrong", PZ_TONE_ERROR, "Take back the +" },
    { "3 + 2 = 5", "Solved, with another answer", PZ_TONE_GOOD, NULL },
  };
  g_autoptr (PzPuzzle) puzzle = math_from_text ("? + ? = 5", "2 + 3 = 5", "+ 2 3 9");

  assert_moments (puzzle, moments, G_N_ELEMENTS (moments));
}

static void
test_hints_lead_to_the_end (void)
{
  for (guint32 seed = 0; seed < BOARDS; seed++)
    {
      g_autoptr (PzPuzzle) puzzle = math_random_puzzle (seed);
      g_autoptr (PzReport) report = check_puzzle (puzzle);
      g_autoptr (PzGrid) position = pz_grid_copy (puzzle->grid);
      g_autoptr (PzOverlay) standing = NULL;

      if (report->solution == NULL)
        continue;
      for (guint left = pz_grid_count (position, PZ_MATH_BLANK); left > 0; left--)
        {
          g_autoptr (PzOverlay) hint =
              pz_math_kind.play->hint (puzzle, report, position, PZ_DEFAULT_BUDGET);
          const PzCell cell = g_array_index (hint->cells, PzCell, 0);

          g_assert_cmpuint (position->cells[cell], ==, PZ_MATH_BLANK);
          position->cells[cell] = g_array_index (hint->tiles, PzToken, 0);
        }
      standing = pz_math_kind.play->judge (puzzle, report, position);
      g_assert_cmpint (standing->tone, ==, PZ_TONE_GOOD);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mathmaster/play/wrong-tile", test_wrong_tile_is_judged_at_once);
  g_test_add_func ("/mathmaster/play/second-answer", test_second_answer_can_be_played);
  g_test_add_func ("/mathmaster/play/hints-lead-to-the-end", test_hints_lead_to_the_end);
  return g_test_run ();
}
