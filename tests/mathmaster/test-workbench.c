/* Suggested decoys, unsafe faces and the weight of a boss rule. */
#include "kinds/mathmaster/boss.h"
#include "kinds/mathmaster/decoy-candidates.h"
#include "kinds/mathmaster/edit.h"
#include "kinds/mathmaster/report.h"
#include "kinds/mathmaster/tiles.h"
#include "kinds/mathmaster/workbench.h"
#include "support/math-oracle.h"
#include "support/puzzles.h"

#define BOARDS 600

static guint
count_answers_with (const PzPuzzle *puzzle, PzToken face)
{
  g_autoptr (PzPuzzle) with_tile = pz_math_add_decoy (puzzle, face);
  g_autoptr (GPtrArray) answers = math_oracle_answers (with_tile);

  return answers->len;
}

static gboolean
lists (const GPtrArray *decoys, PzToken face)
{
  for (guint i = 0; i < decoys->len; i++)
    if (((const PzMathDecoy *) g_ptr_array_index (decoys, i))->face == face)
      return TRUE;
  return FALSE;
}

static void
test_matches_permutation (void)
{
  guint suggested = 0;
  guint warned = 0;

  for (guint32 seed = 0; seed < BOARDS; seed++)
    {
      g_autoptr (PzPuzzle) puzzle = math_random_puzzle (seed);
      g_autoptr (PzReport) report = check_puzzle (puzzle);
      gboolean complete;
      g_autoptr (GPtrArray) safe =
          pz_math_suggest_decoys (puzzle, report, G_MAXUINT, PZ_DEFAULT_BUDGET);
      g_autoptr (GPtrArray) unsafe =
          pz_math_list_unsafe_faces (puzzle, report, PZ_DEFAULT_BUDGET, &complete);
      const PzMathRules *rules = &pz_math (puzzle)->rules;

      if (pz_math_report (report)->unsafe_decoys == NULL)
        g_assert_cmpuint (safe->len + unsafe->len, ==, 0);
      if (pz_math_report (report)->unsafe_decoys == NULL || report->solutions != PZ_SOLUTIONS_ONE)
        continue;

      g_assert_true (complete);
      for (PzToken face = PZ_MATH_FIRST_OPERATOR; face <= pz_math_number (rules->max); face++)
        if (pz_math_is_operator (face) || pz_math_rules_allow (rules, face))
          {
            g_assert_cmpint (lists (unsafe, face), ==, count_answers_with (puzzle, face) > 1);
            g_assert_false (lists (unsafe, face) && lists (safe, face));
          }
      suggested += safe->len;
      warned += unsafe->len;
    }
  g_assert_cmpuint (MIN (suggested, warned), >, 100);
}

static char *
reason_for (const PzPuzzle *puzzle, const char *face)
{
  g_autoptr (GArray) candidates = pz_math_decoy_candidates (puzzle, puzzle->solution, NULL);
  g_autoptr (GArray) tiles = tiles_from_text (face);

  for (guint i = 0; i < candidates->len; i++)
    if (g_array_index (candidates, PzMathDecoyCandidate, i).face
        == g_array_index (tiles, PzToken, 0))
      return pz_math_decoy_candidate_reason (&g_array_index (candidates, PzMathDecoyCandidate, i),
                                             puzzle->solution);
  return NULL;
}

static void
test_each_mistake_has_its_reason (void)
{
  static const char *const cases[][2] = {
    { "47", "Off by one from the 46 at row 1, column 1" },
    { "44", "Off by two from the 46 at row 1, column 1" },
    { "56", "Off by ten from the 46 at row 1, column 1" },
    { "92", "Double the 46 at row 1, column 1" },
    { "23", "Half the 46 at row 1, column 1" },
    { "64", "The digits of the 46 at row 1, column 1, reversed" },
    { "60", "What the wrong operator gives at row 1, column 1" },
    { "-", "Easily taken for the + at row 1, column 2" },
    { "46", NULL },
    { "100", NULL },
  };
  g_autoptr (PzPuzzle) puzzle = math_from_text ("? ? 7 = 53", "46 + 7 = 53", "46 +");
  g_autoptr (PzPuzzle) crossing =
      math_from_text ("? - ? = 30|/ . . . .|5 . . . .|= . . . .|? . . . .",
                      "80 - 50 = 30|/ . . . .|5 . . . .|= . . . .|16 . . . .", "16 50 80");
  g_autofree char *at_crossing = reason_for (crossing, "110");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *reason = reason_for (puzzle, cases[i][0]);

      g_assert_cmpstr (reason, ==, cases[i][1]);
    }
  g_assert_cmpstr (at_crossing, ==,
                   "Fits one equation at row 1, column 1, and fails at the crossing");
}

static void
test_suggestion_minds_the_decoys_already_there (void)
{
  g_autoptr (PzPuzzle) puzzle = math_from_text ("? + ? = 8", "4 + 4 = 8", "3 4 4");
  g_autoptr (PzReport) report = check_puzzle (puzzle);
  g_autoptr (GPtrArray) safe =
      pz_math_suggest_decoys (puzzle, report, G_MAXUINT, PZ_DEFAULT_BUDGET);
  g_autoptr (GPtrArray) unsafe =
      pz_math_list_unsafe_faces (puzzle, report, PZ_DEFAULT_BUDGET, NULL);
  const PzMathDecoy *five = g_ptr_array_index (unsafe, 0);

  g_assert_true (lists (safe, pz_math_number (6)));
  g_assert_false (lists (safe, pz_math_number (5)));
  g_assert_false (lists (safe, pz_math_number (3)));
  g_assert_cmpuint (unsafe->len, ==, 1);
  g_assert_cmpstr (five->overlay->caption, ==, "The answer that decoys 3 and 5 open");
}

static PzMathBossRole
role_of_even (const char *tray, PzOverlay **shut_out)
{
  g_autoptr (PzPuzzle) puzzle = math_from_text ("? + 3 = ?", NULL, tray);
  g_autoptr (PzReport) report = NULL;

  pz_math_writable (puzzle)->rules.results = PZ_MATH_RESULTS_EVEN;
  report = check_puzzle (puzzle);
  return pz_math_boss_role (puzzle, report, PZ_DEFAULT_BUDGET, shut_out);
}

static void
test_boss_rule_shows_what_it_shuts_out (void)
{
  g_autoptr (PzOverlay) overlay = NULL;
  g_autofree char *answer = NULL;

  g_assert_cmpint (role_of_even ("1 4", NULL), ==, PZ_MATH_BOSS_IDLE);
  g_assert_cmpint (role_of_even ("2 5", NULL), ==, PZ_MATH_BOSS_UNKNOWN);
  g_assert_cmpint (role_of_even ("1 2 4 5", &overlay), ==, PZ_MATH_BOSS_CARRIES);
  answer = grid_to_text (&pz_math_kind, overlay->answer);
  g_assert_cmpstr (answer, ==, "2 + 3 = 5");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mathmaster/workbench/matches-permutation", test_matches_permutation);
  g_test_add_func ("/mathmaster/workbench/mistakes", test_each_mistake_has_its_reason);
  g_test_add_func ("/mathmaster/workbench/decoys-already-there",
                   test_suggestion_minds_the_decoys_already_there);
  g_test_add_func ("/mathmaster/workbench/boss-rule", test_boss_rule_shows_what_it_shuts_out);
  return g_test_run ();
}
