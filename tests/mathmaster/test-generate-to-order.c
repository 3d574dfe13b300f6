/* Generator 2. tests/cli/test_golden.py pins its boards. */

#include "kinds/mathmaster/generate.h"
#include "kinds/mathmaster/tiles.h"
#include "support/math-oracle.h"
#include "support/puzzles.h"

/* @options is names and values by turns, parted by spaces. */
static char *
spell (const char *options, GError **error)
{
  g_auto (GStrv) words = g_strsplit (options, " ", -1);
  g_autoptr (GHashTable) given = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; words[i] != NULL; i += 2)
    g_hash_table_insert (given, words[i], words[i + 1]);
  return pz_math_generator.spell_options (given, error);
}

static void
assert_allowed (const PzMathSettings *settings, const PzToken *tokens, guint count)
{
  for (guint i = 0; i < count; i++)
    if (pz_math_is_number (tokens[i]))
      {
        g_assert_cmpuint (pz_math_value (tokens[i]), >=, settings->min);
        g_assert_cmpuint (pz_math_value (tokens[i]), <=, settings->max);
      }
    else if (pz_math_is_operator (tokens[i]) && settings->operators != 0)
      g_assert_true (settings->operators & PZ_MATH_OPERATOR_BIT (tokens[i]));
}

static PzPuzzle *
generate_and_check (const char *options, guint32 seed)
{
  g_autofree char *spelled = spell (options, NULL);
  gboolean fallback = TRUE;
  PzPuzzle *puzzle =
      pz_math_generator.generate (spelled, 2, seed, PZ_DEFAULT_BUDGET, &fallback, NULL);
  g_autoptr (PzBoard) board = pz_board_new (puzzle);
  g_autoptr (GArray) tiles = pz_math_tiles_left (puzzle, NULL);
  g_autoptr (PzReport) report = NULL;
  g_autoptr (PzPath) path = NULL;
  PzMathSettings settings;

  pz_math_generator.set_role (spelled, board);
  report = pz_check (board, PZ_DEFAULT_BUDGET, NULL);
  path = pz_path_outline (puzzle, report, PZ_DEFAULT_BUDGET);
  g_assert_true (pz_math_settings_parse (spelled, &settings, NULL));
  g_assert_false (fallback);
  g_assert_cmpuint (report->findings->len, ==, 0);
  g_assert_cmpstr (board->teaches, ==, settings.lesson != NULL ? settings.lesson->name : NULL);
  g_assert_cmpuint (puzzle->grid->width, <=, settings.max_width);
  g_assert_cmpuint (puzzle->grid->height, <=, settings.max_height);
  g_assert_cmpint (pz_math (puzzle)->rules.results, ==, settings.results);
  assert_allowed (&settings, puzzle->solution->cells, pz_grid_area (puzzle->grid));
  assert_allowed (&settings, (const PzToken *) tiles->data, tiles->len);
  if (settings.difficulty != PZ_GRADE_NONE)
    g_assert_cmpint (path->grade, ==, settings.difficulty);
  return puzzle;
}

static void
test_boards_meet_their_settings (void)
{
  static const char *const options[] = {
    "level 3 operators +,- max 20",
    "level 18 operators +,-,* max 50 results odd",
    "level 30 operators +,-,*,/ max 100",
    "mode pro level 12 operators +,- max 20 results prime",
    "mode advanced level 10 operators gcd,lcm,+ min 2 max 60",
    "level 10 min 10 max 999",
    "level 10 min 0 max 9 operators +",
    "level 30 max-size 7x11",
    "mode pro level 40 max-size 5",
    "level 20 max-size 15x5 results even",
    "teaches last-blank level 30",
    "teaches tray level 1",
    "teaches boss-rule",
    "teaches last-place level 3 operators +,- max 20",
    "teaches crossing mode pro results odd",
    "teaches what-if level 1",
    "mode crossword difficulty easy operators +,- max 20",
    "mode crossword difficulty medium size 5",
    "mode crossword difficulty hard size 11",
    "mode crossword teaches what-if size 7",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (options); i++)
    for (guint32 seed = 0; seed < 10; seed++)
      pz_puzzle_unref (generate_and_check (options[i], seed));
  pz_puzzle_unref (generate_and_check ("mode crossword difficulty expert max 30", 1));
}

static void
test_brute_force_agrees (void)
{
  static const char *const options[] = {
    "level 9 operators +,- max 12",
    "mode pro level 3 operators +,* max 30 teaches crossing",
    "level 2 operators +,- max 10 results even",
  };

  for (guint32 seed = 0; seed < 60; seed++)
    {
      g_autoptr (PzPuzzle) puzzle = generate_and_check (options[seed % 3], seed);
      g_autoptr (GPtrArray) answers = math_oracle_answers (puzzle);

      g_assert_cmpuint (answers->len, ==, 1);
    }
}

static void
test_settings_are_spelled_one_way (void)
{
  static const char *const cases[][2] = {
    { "level 3 operators +,- max 20", "MN3S3U20" },
    { "operators −,× min 0 results odd", "MN10OS6L0" },
    { "max-size 9x40 teaches boss-rule", "MN10EW9T3" },
    { "mode crossword max-size 8 difficulty hard", "MC7D3" },
    { "operators 5" },
    { "operators ," },
    { "min 20 max 10" },
    { "max 10000" },
    { "max-size 4" },
    { "difficulty hard" },
    { "mode crossword size 9 max-size 7" },
    { "mode crossword teaches last-place" },
    { "mode crossword teaches tray difficulty hard" },
    { "teaches tray results even" },
    { "teaches boss-rule results any" },
    { "teaches guess" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *spelled = spell (cases[i][0], NULL);
      g_autofree char *lower = g_ascii_strdown (spelled != NULL ? spelled : "", -1);
      g_autofree char *again = pz_math_generator.respell (lower, 2, NULL);

      g_assert_cmpstr (spelled, ==, cases[i][1]);
      g_assert_cmpstr (again, ==, spelled);
      g_assert_null (pz_math_generator.respell (lower, 1, NULL));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/to-order/settings", test_boards_meet_their_settings);
  g_test_add_func ("/to-order/brute-force", test_brute_force_agrees);
  g_test_add_func ("/to-order/spelling", test_settings_are_spelled_one_way);
  return g_test_run ();
}
