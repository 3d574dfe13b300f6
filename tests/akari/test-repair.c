#include "core/repair.h"
#include "kinds/akari/generate/version-1.h"
#include "kinds/akari/report.h"
#include "kinds/akari/spare.h"
#include "support/akari-oracle.h"
#include "support/puzzles.h"

static GPtrArray *
repair (const PzPuzzle *puzzle)
{
  g_autoptr (PzReport) report = check_puzzle (puzzle);

  return pz_fixes_find (puzzle, report, PZ_NO_CONSTRAINTS, PZ_DEFAULT_BUDGET);
}

static const PzFix *
fix_at (const GPtrArray *fixes, guint index)
{
  g_assert_cmpuint (index, <, fixes->len);
  return g_ptr_array_index (fixes, index);
}

static guint
count_solutions (const PzGrid *grid)
{
  g_autoptr (GPtrArray) solutions = akari_all_solutions (grid);

  return solutions->len;
}

static PzPuzzle *
generate_unique (guint32 seed)
{
  PzAkariSettings settings = pz_akari_default_settings;

  settings.goal = PZ_AKARI_GOAL_UNIQUE;
  settings.difficulty = PZ_GRADE_EASY + seed % 3;
  return pz_akari_generate_version_1 (&settings, seed, PZ_DEFAULT_BUDGET, NULL);
}

static void
test_every_fix_meets_the_goal (void)
{
  guint mended = 0;

  for (guint seed = 0; seed < 500; seed++)
    {
      g_autoptr (PzGrid) grid = akari_any_grid (seed, 6);
      g_autoptr (PzPuzzle) puzzle = pz_puzzle_new (&pz_akari_kind, grid);
      const gboolean unique = seed % 2;
      const guint before = count_solutions (grid);
      g_autoptr (GPtrArray) fixes = NULL;

      pz_akari_writable (puzzle)->goal = unique ? PZ_AKARI_GOAL_UNIQUE : PZ_AKARI_GOAL_PAR;
      fixes = repair (puzzle);
      g_assert_cmpint (fixes->len > 0, ==, unique ? before != 1 : before <= 1);
      for (guint i = 0; i < fixes->len; i++)
        {
          const guint after = count_solutions (fix_at (fixes, i)->puzzle->grid);

          g_assert_true (unique ? after == 1 : after > 0);
        }
      mended += fixes->len > 0;
    }
  g_assert_cmpuint (mended, >, 150);
}

static void
test_a_lost_clue_takes_one_change (void)
{
  guint mended = 0;

  for (guint32 seed = 0; seed < 60; seed++)
    {
      g_autoptr (PzPuzzle) whole = generate_unique (seed);
      g_autoptr (PzGrid) grid = pz_grid_copy (whole->grid);
      g_autoptr (PzPuzzle) puzzle = NULL;
      g_autoptr (GPtrArray) fixes = NULL;
      PzCell cell = 0;

      while (!pz_akari_is_clue (grid->cells[cell]))
        cell++;
      grid->cells[cell] = PZ_AKARI_WALL;
      puzzle = pz_akari_kind.redraw (whole, grid, NULL);
      fixes = repair (puzzle);
      for (guint i = 0; i < fixes->len; i++)
        {
          const PzFix *fix = fix_at (fixes, i);

          g_assert_cmpuint (fix->changes, ==, 1);
          g_assert_cmpuint (grid->cells[g_array_index (fix->cells, PzCell, 0)], ==, PZ_AKARI_WALL);
        }
      mended += fixes->len > 0;
    }
  /* The others still have one solution, and only became harder. */
  g_assert_cmpuint (mended, >, 40);
}

static void
test_the_stored_solution_leads (void)
{
  static const char *const cases[][2] = {
    { "#*.", "Put a 1 on the wall at row 1, column 1" },
    { "#.*", "Put a 0 on the wall at row 1, column 1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PzPuzzle) puzzle = akari_from_text ("#..", PZ_AKARI_GOAL_UNIQUE);
      g_autoptr (GPtrArray) fixes = NULL;

      puzzle->solution = grid_from_text (&pz_akari_kind, cases[i][0]);
      fixes = repair (puzzle);
      g_assert_cmpstr (fix_at (fixes, 0)->summary, ==, cases[i][1]);
    }
}

static void
test_summaries (void)
{
  static const char *const cases[][2] = {
    { "3..|.##|.##", "Change the 3 to a 2 at row 1, column 1" },
    { "#..", "Put a 0 on the wall at row 1, column 1" },
    { "..", "Add a wall with a 1 at row 1, column 1" },
    { "#", "Remove the wall at row 1, column 1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PzPuzzle) puzzle = akari_from_text (cases[i][0], PZ_AKARI_GOAL_UNIQUE);
      g_autoptr (GPtrArray) fixes = repair (puzzle);

      g_assert_cmpstr (fix_at (fixes, 0)->summary, ==, cases[i][1]);
    }
}

static void
test_wrong_claims_are_corrected (void)
{
  g_autoptr (PzPuzzle) puzzle = akari_from_text ("2...|..#.|....", PZ_AKARI_GOAL_PAR);
  g_autoptr (GPtrArray) fixes = NULL;

  puzzle->solution = grid_from_text (&pz_akari_kind, "2*..|*.#.|....");
  pz_akari_writable (puzzle)->stated_par = 4;
  fixes = repair (puzzle);
  g_assert_cmpuint (fixes->len, ==, 3);
  g_assert_true (pz_akari_kind.verify (puzzle, fix_at (fixes, 0)->puzzle->solution));
  g_assert_cmpuint (fix_at (fixes, 0)->cells->len, ==, 1);
  g_assert_null (fix_at (fixes, 1)->puzzle->solution);
  g_assert_true (fix_at (fixes, 2)->mends == &pz_akari_par_beatable);
  g_assert_cmpint (pz_akari (fix_at (fixes, 2)->puzzle)->stated_par, ==, 3);
}

static void
test_spare_clues_can_go_together_and_no_more (void)
{
  guint spare = 0;

  for (guint seed = 0; seed < 2000; seed++)
    {
      g_autoptr (PzGrid) grid = akari_random_grid (seed, 5, 5, 25, 90);
      g_autoptr (PzPuzzle) puzzle = pz_puzzle_new (&pz_akari_kind, grid);
      g_autoptr (GArray) cells =
          pz_akari_spare_clues (grid, PZ_NO_CONSTRAINTS, PZ_DEFAULT_BUDGET, NULL);
      g_autoptr (PzPuzzle) polished = pz_akari_without_clues (puzzle, cells);
      const guint solutions = count_solutions (grid);

      spare += cells->len;
      g_assert_cmpuint (count_solutions (polished->grid), ==, solutions);
      for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
        if (pz_akari_is_clue (polished->grid->cells[cell]))
          {
            g_autoptr (PzGrid) poorer = pz_grid_copy (polished->grid);

            poorer->cells[cell] = PZ_AKARI_WALL;
            g_assert_cmpuint (count_solutions (poorer), >, solutions);
          }
    }
  g_assert_cmpuint (spare, >, 200);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/akari/repair/goal", test_every_fix_meets_the_goal);
  g_test_add_func ("/akari/repair/lost-clue", test_a_lost_clue_takes_one_change);
  g_test_add_func ("/akari/repair/stored-solution", test_the_stored_solution_leads);
  g_test_add_func ("/akari/repair/summaries", test_summaries);
  g_test_add_func ("/akari/repair/claims", test_wrong_claims_are_corrected);
  g_test_add_func ("/akari/repair/spare", test_spare_clues_can_go_together_and_no_more);
  return g_test_run ();
}
