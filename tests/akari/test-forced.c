#include "kinds/akari/forced.h"
#include "kinds/akari/wall-numbers.h"
#include "support/akari-oracle.h"
#include "support/puzzles.h"

/* Compares @forced with those of @solutions that have at most @most_bulbs. */
static void
assert_agrees (const PzAkariForced *forced, const PzGrid *grid, const GPtrArray *solutions,
               guint most_bulbs)
{
  g_autofree guint *bulbs = g_new0 (guint, pz_grid_area (grid));
  guint count = 0;

  for (guint i = 0; i < solutions->len; i++)
    {
      const PzGrid *solution = g_ptr_array_index (solutions, i);

      if (pz_grid_count (solution, PZ_AKARI_BULB) > most_bulbs)
        continue;
      count++;
      for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
        bulbs[cell] += solution->cells[cell] == PZ_AKARI_BULB;
    }

  g_assert_cmpuint (forced->count, ==, MIN (count, PZ_AKARI_MOST_COUNTED));
  g_assert_nonnull (forced->cells);
  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    if (pz_akari_is_wall (grid->cells[cell]) || (bulbs[cell] > 0 && bulbs[cell] < count))
      g_assert_cmpuint (forced->cells->cells[cell], ==, grid->cells[cell]);
    else
      g_assert_cmpuint (forced->cells->cells[cell], ==,
                        bulbs[cell] > 0 ? PZ_AKARI_BULB : PZ_AKARI_NO_BULB);
}

/* Returns how many solutions @grid has. */
static guint
compare_with_enumeration (const PzGrid *grid)
{
  g_autoptr (GPtrArray) solutions = akari_all_solutions (grid);
  g_autoptr (PzAkariForced) always = NULL;
  g_autoptr (PzAkariForced) at_par = NULL;
  g_autoptr (PzPuzzle) puzzle = pz_puzzle_new (&pz_akari_kind, grid);
  g_autoptr (PzReport) report = check_puzzle (puzzle);

  if (solutions->len == 0)
    return 0;
  always = pz_akari_find_forced (grid, report, PZ_DEFAULT_BUDGET);
  at_par = pz_akari_find_forced_at_par (grid, report, PZ_DEFAULT_BUDGET);
  assert_agrees (always, grid, solutions, G_MAXUINT);
  assert_agrees (at_par, grid, solutions, akari_fewest_bulbs (solutions));
  return solutions->len;
}

static void
test_small_boards_agree_with_enumeration (void)
{
  for (guint seed = 0; seed < 3000; seed++)
    {
      g_autoptr (PzGrid) grid = akari_any_grid (seed, 6);

      compare_with_enumeration (grid);
    }
}

/* Past the count's limit, solutions are asked for and no longer listed. */
static void
test_boards_past_the_count_agree_with_enumeration (void)
{
  guint past = 0;

  for (guint seed = 0; seed < 40; seed++)
    {
      g_autoptr (PzGrid) grid = akari_random_grid (seed, 7, 7, 14 + seed % 12, seed % 2 * 15);

      past += compare_with_enumeration (grid) > PZ_AKARI_MOST_COUNTED;
    }
  g_assert_cmpuint (past, >, 10);
}

static void
test_a_search_that_is_cut_short_claims_nothing (void)
{
  g_autoptr (PzPuzzle) puzzle = akari_from_text ("....|.#..|....|....", PZ_AKARI_GOAL_PAR);
  g_autoptr (PzReport) report = check_puzzle (puzzle);
  const PzBudget none = { .effort = 0 };
  g_autoptr (PzAkariForced) always = pz_akari_find_forced (puzzle->grid, report, &none);
  g_autoptr (PzAkariForced) at_par = pz_akari_find_forced_at_par (puzzle->grid, report, &none);

  g_assert_null (always->cells);
  g_assert_null (at_par->cells);
  g_assert_cmpuint (always->count + at_par->count, ==, 0);
}

static PzAkariWallNumbers
try_every_digit (const PzGrid *grid, PzCell cell, PzClueSet allowed)
{
  g_autoptr (PzGrid) trial = pz_grid_copy (grid);
  PzAkariWallNumbers numbers = { cell };

  for (guint digit = 0; digit <= PZ_AKARI_MAX_CLUE && pz_akari_is_wall (grid->cells[cell]); digit++)
    if (pz_clue_set_has (allowed, digit) && grid->cells[cell] != pz_akari_clue (digit))
      {
        g_autoptr (GPtrArray) solutions = NULL;

        trial->cells[cell] = pz_akari_clue (digit);
        solutions = akari_all_solutions (trial);
        numbers.solvable |= (guint) (solutions->len > 0) << digit;
        numbers.unique |= (guint) (solutions->len == 1) << digit;
      }
  return numbers;
}

static void
test_wall_numbers_agree_with_enumeration (void)
{
  for (guint seed = 0; seed < 2000; seed++)
    {
      const PzConstraints constraints = { .clues = seed % 3 > 0 ? PZ_ALL_CLUES : 6 };
      g_autoptr (PzGrid) grid = akari_any_grid (seed, 5);
      g_autoptr (GArray) walls = pz_akari_find_wall_numbers (grid, &constraints, PZ_DEFAULT_BUDGET);
      guint listed = 0;

      for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
        {
          const PzAkariWallNumbers expected = try_every_digit (grid, cell, constraints.clues);

          if (expected.solvable == 0)
            continue;
          g_assert_cmpuint (listed, <, walls->len);
          g_assert_cmpmem (&g_array_index (walls, PzAkariWallNumbers, listed), sizeof expected,
                           &expected, sizeof expected);
          listed++;
        }
      g_assert_cmpuint (listed, ==, walls->len);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/forced/small-boards-agree-with-enumeration",
                   test_small_boards_agree_with_enumeration);
  g_test_add_func ("/forced/boards-past-the-count-agree-with-enumeration",
                   test_boards_past_the_count_agree_with_enumeration);
  g_test_add_func ("/forced/a-search-that-is-cut-short-claims-nothing",
                   test_a_search_that_is_cut_short_claims_nothing);
  g_test_add_func ("/forced/wall-numbers-agree-with-enumeration",
                   test_wall_numbers_agree_with_enumeration);
  return g_test_run ();
}
