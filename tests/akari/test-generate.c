#include "core/error.h"
#include "kinds/akari/deduce.h"
#include "kinds/akari/deduce/rounds.h"
#include "kinds/akari/generate.h"
#include "kinds/akari/generate/version-1.h"
#include "support/akari-oracle.h"
#include "support/puzzles.h"

static PzAkariSettings
parse (const char *text)
{
  PzAkariSettings settings;

  g_assert_true (pz_akari_settings_parse (text, &settings, NULL));
  return settings;
}

static PzPuzzle *
generate (const PzAkariSettings *settings, guint32 seed)
{
  g_autoptr (GError) error = NULL;
  PzPuzzle *puzzle = pz_akari_generate_version_1 (settings, seed, PZ_DEFAULT_BUDGET, &error);

  g_assert_no_error (error);
  return puzzle;
}

static PzPath *
approve_and_deduce (const PzPuzzle *puzzle)
{
  g_autoptr (PzReport) report = check_puzzle (puzzle);

  g_assert_cmpuint (report->findings->len, ==, 0);
  return pz_akari_deduce (puzzle, report, PZ_DEFAULT_BUDGET);
}

/* These are generator version 1. A change that alters them needs a new version. */
static void
test_golden_boards (void)
{
  static const struct
  {
    const char *settings;
    guint32 seed;
    const char *rows;
  } boards[] = {
    { "A7x7UER20", 0, "...#...|....2..|..#0...|.2...3.|...##..|..4....|...#..." },
    { "A7x7UMM20", 1, "..#.0..|.3...#.|..#.3..|.2...2.|.......|1..1..#|......." },
    { "A7x7UHQ20", 2, "..#....|.30..2.|.....#2|...#...|0#.....|.1..#1.|....#.." },
    { "A6x7PEN20", 3, "#..#..|.4....|.....#|..#...|1...#.|....1.|......" },
    { "A7x7PDR20", 4, "...#..#|.1.....|1...2..|...#...|..#...#|.....2.|1..#..." },
    { "A7x7PHB25", 5, ".1...0.|...#...|#.#.2.#|.......|2.2.#.#|...#...|.1...#." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      const PzAkariSettings settings = parse (boards[i].settings);
      g_autoptr (PzPuzzle) puzzle = generate (&settings, boards[i].seed);
      g_autofree char *rows = grid_to_text (&pz_akari_kind, puzzle->grid);

      g_assert_cmpstr (rows, ==, boards[i].rows);
    }
}

/* The same for many seeds and larger boards, as the MD5 of their rows, one board on a line. */
static void
test_golden_digests (void)
{
  static const struct
  {
    const char *settings;
    guint32 count;
    const char *digest;
  } batches[] = {
    { "A10x10UER20", 50, "5632e60548137899dc7dc132f6adbb5a" },
    { "A10x10UDR20", 30, "42770b350d6b4b0d423515d029a26353" },
    { "A15x15UHR20", 10, "760a337a3ca275d44d3da6b0b9a72365" },
    { "A7x7UXR20", 1, "4f583d5d1d3b2d38c2a895f1b116a637" },
    { "A25x20UHM15", 2, "db0669bc1bcc057f3365c03b5c50c3cb" },
    { "A10x10PDR20", 30, "ca8a7c69b2eacc3ac6dce5d41774bd48" },
    { "A10x10PER20", 20, "3dcf90b47ffc8670ff23806857d79399" },
    { "A10x10PMR20", 20, "79b6246cea8a7e16ecf14652e23cdc99" },
    { "A15x15PHR20", 10, "81b4cfcd33fad25ea65cc20665fa12e5" },
    { "A40x40PXQ30", 2, "d8085144fadd03422085272047372fc4" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (batches); i++)
    {
      const PzAkariSettings settings = parse (batches[i].settings);
      g_autoptr (GString) text = g_string_new (NULL);
      g_autofree char *digest = NULL;

      for (guint32 seed = 0; seed < batches[i].count; seed++)
        {
          g_autoptr (PzPuzzle) puzzle = generate (&settings, seed);
          g_autofree char *rows = grid_to_text (&pz_akari_kind, puzzle->grid);

          g_string_append_printf (text, "%s\n", rows);
        }
      digest = g_compute_checksum_for_string (G_CHECKSUM_MD5, text->str, -1);
      g_assert_cmpstr (digest, ==, batches[i].digest);
    }
}

/* Par boards are aimed by the first release's grades, which only the golden boards pin. */
static void
test_unique_boards_have_the_grade_asked_for (void)
{
  PzAkariSettings settings = pz_akari_default_settings;

  for (settings.goal = 0; settings.goal < PZ_AKARI_N_GOALS; settings.goal++)
    for (settings.difficulty = 0; settings.difficulty <= PZ_GRADE_EXPERT; settings.difficulty++)
      for (guint32 seed = 0; seed < (settings.difficulty == PZ_GRADE_EXPERT ? 2 : 20); seed++)
        {
          g_autoptr (PzPuzzle) puzzle = generate (&settings, seed);
          g_autoptr (PzPath) path = approve_and_deduce (puzzle);

          g_assert_cmpint (pz_akari (puzzle)->goal, ==, settings.goal);
          g_assert_cmpint (path->chart != NULL, ==, settings.goal == PZ_AKARI_GOAL_PAR);
          if (settings.goal == PZ_AKARI_GOAL_UNIQUE)
            g_assert_cmpint (path->grade, ==,
                             settings.difficulty == PZ_GRADE_NONE ? PZ_GRADE_MEDIUM
                                                                  : settings.difficulty);
        }
}

static void
test_brute_force_recounts_small_boards (void)
{
  PzAkariSettings settings = parse ("A6x5PDN22");

  for (guint32 seed = 0; seed < 300; seed++)
    {
      g_autoptr (PzPuzzle) puzzle = NULL;
      g_autoptr (GPtrArray) solutions = NULL;

      settings.goal = seed % PZ_AKARI_N_GOALS;
      settings.difficulty = PZ_GRADE_EASY + seed % 3;
      puzzle = generate (&settings, seed);
      solutions = akari_all_solutions (puzzle->grid);
      if (settings.goal == PZ_AKARI_GOAL_UNIQUE)
        g_assert_cmpuint (solutions->len, ==, 1);
      else
        g_assert_cmpuint (akari_fewest_bulbs (solutions), <, akari_most_bulbs (solutions));
    }
}

static void
test_unique_boards_need_every_clue (void)
{
  PzAkariSettings settings = parse ("A8x8UER20");

  for (guint32 seed = 0; seed < 60; seed++)
    {
      g_autoptr (PzPuzzle) puzzle = NULL;

      settings.difficulty = PZ_GRADE_EASY + seed % 3;
      puzzle = generate (&settings, seed);
      for (PzCell cell = 0; cell < pz_grid_area (puzzle->grid); cell++)
        if (pz_akari_is_clue (puzzle->grid->cells[cell]))
          {
            g_autoptr (PzGrid) poorer = pz_grid_copy (puzzle->grid);
            g_autoptr (PzPencilMarks) pencil = NULL;

            poorer->cells[cell] = PZ_AKARI_WALL;
            pencil = pz_pencil_marks_new (poorer);
            g_assert_cmpint (pz_akari_solve_within (pencil, settings.difficulty), ==,
                             PZ_GRADE_NONE);
          }
    }
}

static void
flood (PzGrid *grid, PzCell cell)
{
  PzCell sides[4];
  const guint count = pz_akari_white_sides (grid, cell, sides);

  grid->cells[cell] = PZ_AKARI_WALL;
  for (guint i = 0; i < count; i++)
    flood (grid, sides[i]);
}

static PzGrid *
walls_of (const PzGrid *grid)
{
  PzGrid *walls = pz_grid_copy (grid);

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    walls->cells[cell] = pz_akari_is_wall (grid->cells[cell]) ? PZ_AKARI_WALL : PZ_AKARI_WHITE;
  return walls;
}

static void
test_walls_are_symmetric_and_seal_nothing_off (void)
{
  static const PzTurn turns[][2] = {
    [PZ_AKARI_SYMMETRY_MIRROR] = { PZ_TURN_MIRROR },
    [PZ_AKARI_SYMMETRY_MIRROR4] = { PZ_TURN_MIRROR, PZ_TURN_FLIP },
    [PZ_AKARI_SYMMETRY_ROTATE] = { PZ_TURN_HALF },
    [PZ_AKARI_SYMMETRY_ROTATE4] = { PZ_TURN_CLOCKWISE },
  };
  PzAkariSettings settings = parse ("A10x10UER20");

  for (guint32 seed = 0; seed < 300; seed++)
    {
      g_autoptr (PzPuzzle) puzzle = NULL;
      g_autoptr (PzGrid) walls = NULL;
      PzCell white = 0;

      settings.symmetry = seed % PZ_AKARI_N_SYMMETRIES;
      settings.walls = PZ_AKARI_LEAST_WALLS + seed % 31;
      puzzle = generate (&settings, seed);
      walls = walls_of (puzzle->grid);
      for (guint i = 0; i < 2; i++)
        {
          g_autoptr (PzGrid) turned = pz_grid_turn (walls, turns[settings.symmetry][i]);

          g_assert_true (pz_grid_equal (turned, walls));
        }
      g_assert_cmpuint (pz_grid_count (walls, PZ_AKARI_WALL) - settings.walls, <,
                        PZ_AKARI_MOST_IMAGES);

      while (walls->cells[white] != PZ_AKARI_WHITE)
        white++;
      flood (walls, white);
      g_assert_cmpuint (pz_grid_count (walls, PZ_AKARI_WHITE), ==, 0);
    }
}

static void
test_settings_are_spelled_one_way (void)
{
  static const char *const cases[][2] = {
    { "a10X07uhb25", "A10x7UHB25" }, { "A40x40PDQ10", "A40x40PDQ10" },
    { "A3x10PDR20", NULL },          { "A41x10PDR20", NULL },
    { "A10x10PDR9", NULL },          { "A10x12PDQ20", NULL },
    { "A10x10PDR20x", NULL },        { "A10x10PD", NULL },
    { "A4294967306x10PDR20", NULL }, { "", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *spelled = pz_akari_generator.respell (cases[i][0], 1, &error);

      g_assert_cmpstr (spelled, ==, cases[i][1]);
      g_assert_cmpint (g_error_matches (error, PZ_ERROR, PZ_ERROR_INVALID), ==, spelled == NULL);
    }
}

static void
test_options (void)
{
  static const char *const cases[][3] = {
    { "size", "7", "A7x7PDR20" },
    { "size", "12×8", "A12x8PDR20" },
    { "goal", "unique", "A10x10UDR20" },
    { "difficulty", "Expert", "A10x10PXR20" },
    { "symmetry", "mirror4", "A10x10PDB20" },
    { "walls", "30", "A10x10PDR30" },
    { "size", "7x", NULL },
    { "size", "7x7x7", NULL },
    { "size", "", NULL },
    { "goal", "fun", NULL },
    { "walls", "-1", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GHashTable) given = g_hash_table_new (g_str_hash, g_str_equal);
      g_autofree char *spelled = NULL;

      g_hash_table_insert (given, (gpointer) cases[i][0], (gpointer) cases[i][1]);
      spelled = pz_akari_generator.spell_options (given, NULL);
      g_assert_cmpstr (spelled, ==, cases[i][2]);
    }
}

static void
test_impossible_settings_fail (void)
{
  const PzAkariSettings settings = parse ("A4x4UXB20");
  g_autoptr (GError) error = NULL;

  g_assert_null (pz_akari_generate_version_1 (&settings, 1, PZ_DEFAULT_BUDGET, &error));
  g_assert_error (error, PZ_ERROR, PZ_ERROR_EXHAUSTED);
}

/* No effort at all stands in for a par too hard for the budget. It is enough where a board has few
 * solutions, and elsewhere must not lead on to another candidate. */
static void
test_spent_budget_fails (void)
{
  const PzAkariSettings *settings = &pz_akari_default_settings;
  const PzBudget none = { .effort = 0 };
  guint failures = 0;

  for (guint32 seed = 0; seed < 20; seed++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (PzPuzzle) usual =
          pz_akari_generate_version_1 (settings, seed, PZ_DEFAULT_BUDGET, NULL);
      g_autoptr (PzPuzzle) starved = pz_akari_generate_version_1 (settings, seed, &none, &error);

      if (starved != NULL)
        {
          g_assert_true (pz_grid_equal (starved->grid, usual->grid));
          continue;
        }
      g_assert_error (error, PZ_ERROR, PZ_ERROR_EXHAUSTED);
      g_assert_true (g_str_has_prefix (error->message, "The budget ended"));
      failures++;
    }
  g_assert_cmpuint (failures, >=, 10);
}

static void
test_effort_changes_no_board (void)
{
  const PzBudget most = { .effort = PZ_MAX_EFFORT };
  PzAkariSettings settings = pz_akari_default_settings;

  for (guint32 seed = 0; seed < 20; seed++)
    {
      g_autoptr (PzPuzzle) usual = NULL;
      g_autoptr (PzPuzzle) deeper = NULL;

      settings.goal = seed % PZ_AKARI_N_GOALS;
      usual = generate (&settings, seed);
      deeper = pz_akari_generate_version_1 (&settings, seed, &most, NULL);
      g_assert_true (pz_grid_equal (usual->grid, deeper->grid));
    }
}

static void
test_cancelling_fails (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  const PzBudget budget = { .effort = 1, .cancellable = cancellable };
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (pz_akari_generate_version_1 (&pz_akari_default_settings, 1, &budget, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/akari/generate/golden-boards", test_golden_boards);
  g_test_add_func ("/akari/generate/golden-digests", test_golden_digests);
  g_test_add_func ("/akari/generate/grades", test_unique_boards_have_the_grade_asked_for);
  g_test_add_func ("/akari/generate/brute-force", test_brute_force_recounts_small_boards);
  g_test_add_func ("/akari/generate/every-clue", test_unique_boards_need_every_clue);
  g_test_add_func ("/akari/generate/walls", test_walls_are_symmetric_and_seal_nothing_off);
  g_test_add_func ("/akari/generate/spelling", test_settings_are_spelled_one_way);
  g_test_add_func ("/akari/generate/options", test_options);
  g_test_add_func ("/akari/generate/impossible", test_impossible_settings_fail);
  g_test_add_func ("/akari/generate/spent-budget", test_spent_budget_fails);
  g_test_add_func ("/akari/generate/effort", test_effort_changes_no_board);
  g_test_add_func ("/akari/generate/cancel", test_cancelling_fails);
  return g_test_run ();
}
