#include "core/error.h"
#include "kinds/mathmaster/deduce.h"
#include "kinds/mathmaster/generate.h"
#include "kinds/mathmaster/generate/attempts.h"
#include "kinds/mathmaster/shape.h"
#include "kinds/mathmaster/tiles.h"
#include "support/math-oracle.h"
#include "support/puzzles.h"

static PzPuzzle *
generate_at (const char *settings, guint32 seed, guint effort)
{
  g_autoptr (GError) error = NULL;
  gboolean fallback = TRUE;
  PzPuzzle *puzzle = pz_math_generator.generate (settings, 1, seed, &(PzBudget){ .effort = effort },
                                                 &fallback, &error);

  g_assert_no_error (error);
  g_assert_false (fallback);
  return puzzle;
}

static PzPuzzle *
generate (const char *settings, guint32 seed)
{
  return generate_at (settings, seed, 1);
}

static guint
count_loops (const PzPuzzle *puzzle, const PzMathShape *shape)
{
  guint crossings = pz_grid_count (puzzle->grid, PZ_MATH_NO_CELL);

  for (guint i = 0; i < shape->n_equations; i++)
    crossings += shape->equations[i].length;
  return crossings - pz_grid_area (puzzle->grid) + 1 - shape->n_equations;
}

/* Returns the score. */
static double
assert_flawless (const PzPuzzle *puzzle)
{
  g_autoptr (PzReport) report = check_puzzle (puzzle);
  g_autoptr (PzPath) path = pz_math_deduce (puzzle, report, PZ_DEFAULT_BUDGET);

  g_assert_cmpuint (report->findings->len, ==, 0);
  g_assert_cmpint (report->solutions, ==, PZ_SOLUTIONS_ONE);
  for (guint i = 0; i < path->steps->len; i++)
    g_assert_cmpstr (((PzStep *) g_ptr_array_index (path->steps, i))->technique->name, !=, "guess");
  return path->score;
}

static void
test_every_mode_and_rule_is_flawless (void)
{
  for (PzMathMode mode = 0; mode < PZ_MATH_MODE_CROSSWORD; mode++)
    for (guint level = PZ_MATH_MIN_LEVEL; level <= PZ_MATH_MAX_LEVEL; level++)
      {
        const PzMathResults results = (level + mode) % PZ_MATH_N_RESULTS;
        g_autofree char *spelled = g_strdup_printf (
            "M%c%u%s", "NAP" [mode], level, (const char *[]) { "", "E", "O", "P" }[results]);
        g_autoptr (PzPuzzle) puzzle = generate (spelled, level);
        gboolean hides_operator = FALSE;

        assert_flawless (puzzle);
        g_assert_cmpint (pz_math (puzzle)->rules.results, ==, results);
        for (PzCell cell = 0; cell < pz_grid_area (puzzle->grid); cell++)
          hides_operator |= puzzle->grid->cells[cell] == PZ_MATH_BLANK
                            && pz_math_is_operator (puzzle->solution->cells[cell]);
        g_assert_cmpint (hides_operator, ==, mode == PZ_MATH_MODE_PRO);
      }
}

static guint
count_by_brute_force (const PzPuzzle *puzzle)
{
  g_autoptr (GPtrArray) answers = math_oracle_answers (puzzle);

  return answers->len;
}

static void
test_brute_force_agrees (void)
{
  static const char *const small[] = { "MN1", "MN9",  "MA3",  "MA10", "MP2",
                                       "MP9", "MN1E", "MA4O", "MP6P" };

  for (guint i = 0; i < G_N_ELEMENTS (small); i++)
    for (guint32 seed = 0; seed < 40; seed++)
      {
        g_autoptr (PzPuzzle) puzzle = generate (small[i], seed);
        const gboolean is_boss = pz_math (puzzle)->rules.results != PZ_MATH_RESULTS_ANY;

        g_assert_cmpuint (count_by_brute_force (puzzle), ==, 1);
        pz_math_writable (puzzle)->rules.results = PZ_MATH_RESULTS_ANY;
        g_assert_cmpint (count_by_brute_force (puzzle) > 1, ==, is_boss);
      }
}

static void
test_levels_rise (void)
{
  static const char *const levels[] = { "MN1", "MN7", "MN14", "MN24", "MN32", "MN50" };
  double earlier_score = 0;
  guint earlier_blanks = 0;

  for (guint i = 0; i < G_N_ELEMENTS (levels); i++)
    {
      double score = 0;
      guint blanks = 0;

      for (guint32 seed = 0; seed < 10; seed++)
        {
          g_autoptr (PzPuzzle) puzzle = generate (levels[i], seed);

          score += assert_flawless (puzzle);
          blanks += pz_grid_count (puzzle->grid, PZ_MATH_BLANK);
        }
      g_assert_cmpfloat (score, >, earlier_score);
      g_assert_cmpuint (blanks, >, earlier_blanks);
      earlier_score = score;
      earlier_blanks = blanks;
    }
}

static void
test_last_level_is_large_and_has_loops (void)
{
  g_autoptr (PzPuzzle) puzzle = generate ("MN50", 0);
  g_autoptr (PzMathShape) shape = pz_math_shape_new (puzzle->grid);

  g_assert_cmpuint (shape->n_equations, >=, 12);
  g_assert_cmpuint (shape->n_blanks, >=, 20);
  g_assert_cmpuint (count_loops (puzzle, shape), >=, 4);
}

static void
test_every_operator_turns_up (void)
{
  guint uses[PZ_MATH_ZERO] = { 0 };

  for (guint32 seed = 0; seed < 60; seed++)
    {
      g_autoptr (PzPuzzle) puzzle = generate ("MA8", seed);

      for (PzToken symbol = 0; symbol < (PzToken) PZ_MATH_ZERO; symbol++)
        uses[symbol] += pz_grid_count (puzzle->solution, symbol);
    }
  for (PzToken op = PZ_MATH_FIRST_OPERATOR; op <= (PzToken) PZ_MATH_LAST_OPERATOR; op++)
    g_assert_cmpuint (uses[op], >=, 5);
  g_assert_cmpuint (uses[PZ_MATH_DIVIDE], >=, uses[PZ_MATH_ADD] / 2);
}

static void
test_crosswords_fill_their_size (void)
{
  for (guint size = PZ_MATH_MIN_CROSSWORD; size <= PZ_MATH_MAX_CROSSWORD; size += 2)
    for (guint32 seed = 0; seed < 25; seed++)
      {
        g_autofree char *settings = g_strdup_printf ("MC%u", size);
        g_autoptr (PzPuzzle) puzzle = generate (settings, seed);
        g_autoptr (PzMathShape) shape = pz_math_shape_new (puzzle->grid);

        assert_flawless (puzzle);
        g_assert_null (pz_math (puzzle)->tray);
        g_assert_cmpuint (puzzle->grid->width, ==, size);
        g_assert_cmpuint (puzzle->grid->height, ==, size);
        g_assert_cmpuint (shape->n_equations, >=, size == 11 ? 12 : size);
        g_assert_cmpuint (shape->n_blanks, >=, size == 11 ? 15 : size);
      }
}

/* Version 1 is a promise: these never change, at any effort. Each digest covers eight seeds. */
static void
test_golden_boards (void)
{
  static const char *const golden[][2] = {
    { "MN1", "57faee835d488b99d97bdd26b0823707" },
    { "MN20", "59935d9334e89aba018c321ac435c9a5" },
    { "MN50", "89d2d75e8f21497d30c3b1184b723ea8" },
    { "MN30E", "0432f52dfc9d9fcb59923dee447068c0" },
    { "MA12", "9810872e5bc27cc34fb8086c51816f45" },
    { "MA45", "7a567c9fc57b2d26c41436ba3db6a9be" },
    { "MA25O", "2dfbbc6848cf67514518125405d2da80" },
    { "MP5", "db7698914acd5b5f9407781305908920" },
    { "MP35P", "ee63d95a6618255fb7ea0b0f345bdf46" },
    { "MP44", "8a51f4e3e8e7fcd48090cdd0cb308fea" },
    { "MC5", "5fc46499bf47449cf1dd1d80fe907217" },
    { "MC7", "96f1e770fd80deebaa95b2b239bc5939" },
    { "MC9", "0a9581807b7f8e9e7b82eb23c722509c" },
    { "MC11", "83219b053a8985d81f212529e1d4890a" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (golden); i++)
    {
      g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);

      for (guint32 seed = 0; seed < 8; seed++)
        {
          g_autoptr (PzPuzzle) puzzle =
              generate_at (golden[i][0], G_MAXUINT32 * seed, 1 + 9 * seed);
          g_autofree char *grid = grid_to_text (&pz_math_kind, puzzle->grid);
          g_autoptr (GArray) tiles = pz_math_tiles_left (puzzle, NULL);
          g_autofree char *tray = tiles_to_text (tiles);

          g_checksum_update (checksum, (const guchar *) grid, -1);
          g_checksum_update (checksum, (const guchar *) tray, -1);
        }
      if (!g_str_equal (g_checksum_get_string (checksum), golden[i][1]))
        g_test_fail_printf ("%s is now %s", golden[i][0], g_checksum_get_string (checksum));
    }
}

/* @options is names and values by turns, parted by spaces. */
static char *
spell_options (const char *options, GError **error)
{
  g_auto (GStrv) words = g_strsplit (options, " ", -1);
  g_autoptr (GHashTable) given = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; words[i] != NULL; i += 2)
    g_hash_table_insert (given, words[i], words[i + 1]);
  return pz_math_generator.spell_options (given, error);
}

static void
test_options (void)
{
  static const char *const cases[][2] = {
    { "", "MN10" },
    { "mode Pro level 50 results prime", "MP50P" },
    { "mode advanced results any", "MA10" },
    { "mode crossword size 11", "MC11" },
    { "mode expert" },
    { "level 0" },
    { "level 51" },
    { "level 1.5" },
    { "results square" },
    { "size 7" },
    { "mode crossword size 8" },
    { "mode crossword size 13" },
    { "mode crossword level 3" },
    { "mode crossword results even" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *settings = spell_options (cases[i][0], &error);

      g_assert_cmpstr (settings, ==, cases[i][1]);
      g_assert_cmpint (g_error_matches (error, PZ_ERROR, PZ_ERROR_INVALID), ==, settings == NULL);
    }
}

static void
test_respelling (void)
{
  static const char *const cases[][2] = {
    { "mp07e", "MP7E" }, { "mc5", "MC5" }, { "" },      { "M" },    { "MN" },
    { "MX1" },           { "MN51" },       { "MN1EE" }, { "MC7E" }, { "AN1" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *settings = pz_math_generator.respell (cases[i][0], 1, NULL);

      g_assert_cmpstr (settings, ==, cases[i][1]);
    }
}

static void
test_impossible_plan_gives_the_fallback (void)
{
  for (PzMathMode mode = 0; mode < PZ_MATH_N_MODES; mode++)
    for (PzMathResults results = 0; results < PZ_MATH_N_RESULTS; results++)
      {
        PzMathPlan plan = pz_math_plan (&(PzMathSettings){ mode, 1, results, 5 });
        PzRng rng = pz_rng_seeded (results);
        g_autoptr (PzPuzzle) puzzle = NULL;
        g_autoptr (PzReport) report = NULL;
        gboolean fallback = FALSE;

        plan.hiding.blanks = 100;
        puzzle = pz_math_attempt_plan (&plan, &rng, PZ_DEFAULT_BUDGET, &fallback);
        report = check_puzzle (puzzle);

        g_assert_true (fallback);
        g_assert_cmpint (pz_report_verdict (report), ==, PZ_VERDICT_APPROVED);
        g_assert_cmpuint (pz_grid_area (puzzle->grid), ==, PZ_MATH_MIN_LENGTH);
        g_assert_cmpuint (pz_grid_count (puzzle->grid, PZ_MATH_BLANK), ==, 1);
        if (mode == PZ_MATH_MODE_CROSSWORD)
          g_assert_null (pz_math (puzzle)->tray);
        else
          g_assert_cmpuint (pz_math (puzzle)->tray->len, ==, 1);
      }
}

static void
test_cancelling_gives_no_fallback (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  const PzBudget budget = { .effort = 1, .cancellable = cancellable };
  g_autoptr (GError) error = NULL;
  gboolean fallback;

  g_cancellable_cancel (cancellable);
  g_assert_null (pz_math_generator.generate ("MP50", 1, 0, &budget, &fallback, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/generate/options", test_options);
  g_test_add_func ("/generate/respelling", test_respelling);
  g_test_add_func ("/generate/flawless", test_every_mode_and_rule_is_flawless);
  g_test_add_func ("/generate/brute-force-agrees", test_brute_force_agrees);
  g_test_add_func ("/generate/levels-rise", test_levels_rise);
  g_test_add_func ("/generate/last-level", test_last_level_is_large_and_has_loops);
  g_test_add_func ("/generate/every-operator", test_every_operator_turns_up);
  g_test_add_func ("/generate/crosswords", test_crosswords_fill_their_size);
  g_test_add_func ("/generate/fallback", test_impossible_plan_gives_the_fallback);
  g_test_add_func ("/generate/cancelling", test_cancelling_gives_no_fallback);
  g_test_add_func ("/generate/golden", test_golden_boards);
  return g_test_run ();
}
