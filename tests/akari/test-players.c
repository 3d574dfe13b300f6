#include "kinds/akari/deduce.h"
#include "kinds/akari/deduce/simulation.h"
#include "kinds/akari/verify.h"
#include "support/akari-oracle.h"
#include "support/puzzles.h"

typedef struct
{
  PzPuzzle *puzzle;
  GPtrArray *solutions;
  PzPath *path;
  const PzAkariSimulation *simulation; /* NULL with one solution */
} Case;

static Case
new_case (guint32 seed)
{
  g_autoptr (PzGrid) grid = akari_random_grid (seed, 4 + seed % 3, 5, 20, 30);
  Case made = { pz_puzzle_new (&pz_akari_kind, grid), akari_all_solutions (grid) };
  g_autoptr (PzReport) report = check_puzzle (made.puzzle);

  made.path = pz_akari_deduce (made.puzzle, report, PZ_DEFAULT_BUDGET);
  made.simulation = made.path->chart != NULL ? made.path->chart->simulation : NULL;
  return made;
}

static void
clear_case (Case *made)
{
  pz_puzzle_unref (made->puzzle);
  g_ptr_array_unref (made->solutions);
  pz_path_unref (made->path);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Case, clear_case)

static void
test_a_board_that_greedy_play_solves_is_easy (void)
{
  g_autoptr (PzPuzzle) puzzle =
      akari_from_text (".....|.#.#.|.....|.#.#.|.....", PZ_AKARI_GOAL_PAR);
  g_autoptr (PzReport) report = check_puzzle (puzzle);
  g_autoptr (PzPath) path = pz_akari_deduce (puzzle, report, PZ_DEFAULT_BUDGET);

  g_assert_cmpint (path->grade, ==, PZ_GRADE_EASY);
  g_assert_null (path->chart->trap[0].overlay);
}

static void
test_every_try_ends_in_a_solution (void)
{
  guint shares[PZ_AKARI_N_PLAYERS] = { 0 };

  for (guint32 seed = 0; seed < 300; seed++)
    {
      g_auto (Case) made = new_case (seed);
      const PzAkariPlay *play = made.simulation != NULL ? made.simulation->play : NULL;

      for (guint count = 0; play != NULL && count < play->solutions->len; count++)
        if (g_ptr_array_index (play->solutions, count) != NULL)
          {
            g_autoptr (PzGrid) solution = pz_grid_with (
                made.puzzle->grid, g_ptr_array_index (play->solutions, count), PZ_AKARI_BULB);

            g_assert_true (pz_akari_verify (made.puzzle, solution));
            g_assert_cmpuint (pz_grid_count (solution, PZ_AKARI_BULB), ==, count);
          }
      for (PzAkariPlayer player = 0; play != NULL && player < PZ_AKARI_N_PLAYERS; player++)
        shares[player] += pz_akari_tries_share (&play->of[player], made.path->chart->best);
    }
  g_assert_cmpuint (shares[PZ_AKARI_PLAYER_GREEDY], <, shares[PZ_AKARI_PLAYER_PLANNING]);
  g_assert_cmpuint (shares[PZ_AKARI_PLAYER_PLANNING], <, shares[PZ_AKARI_PLAYER_THOROUGH]);
}

static void
test_outline_grades_alike (void)
{
  for (guint32 seed = 0; seed < 100; seed++)
    {
      g_auto (Case) made = new_case (seed);
      g_autoptr (PzPuzzle) turned = pz_puzzle_turn (made.puzzle, seed % PZ_N_TURNS);
      g_autoptr (PzReport) report = check_puzzle (turned);
      g_autoptr (PzPath) outline = pz_path_outline (turned, report, PZ_DEFAULT_BUDGET);

      g_assert_cmpfloat (outline->score, ==, made.path->score);
      g_assert_null (outline->chart);
    }
}

/* How many of the first bulbs in @order the @solution has, or with @all, how many of any. */
static guint
count_kept (const PzGrid *solution, const GArray *order, gboolean all)
{
  guint kept = 0;

  for (guint i = 0; i < order->len && (all || kept == i); i++)
    kept += solution->cells[g_array_index (order, PzCell, i)] == PZ_AKARI_BULB;
  return kept;
}

static void
assert_trap_is_exact (const Case *made, const PzAkariTrap *trap)
{
  const guint par = akari_fewest_bulbs (made->solutions);
  guint longest_start = 0;
  guint most_shared = 0;

  for (guint i = 0; i < made->solutions->len; i++)
    {
      const PzGrid *solution = g_ptr_array_index (made->solutions, i);

      if (pz_grid_count (solution, PZ_AKARI_BULB) > par)
        continue;
      longest_start = MAX (longest_start, count_kept (solution, trap->order, FALSE));
      most_shared = MAX (most_shared, count_kept (solution, trap->order, TRUE));
    }
  g_assert_cmpuint (trap->order->len, >, par);
  g_assert_cmpuint (trap->mistake, ==, g_array_index (trap->order, PzCell, longest_start));
  g_assert_true (pz_akari_verify (made->puzzle, trap->at_par));
  g_assert_cmpuint (pz_grid_count (trap->at_par, PZ_AKARI_BULB), ==, par);
  g_assert_cmpuint (count_kept (trap->at_par, trap->order, TRUE), ==, most_shared);
}

static void
test_trap_matches_brute_force (void)
{
  guint traps = 0;

  for (guint32 seed = 0; seed < 600; seed++)
    {
      g_auto (Case) made = new_case (seed);

      if (made.simulation == NULL || made.simulation->trap.solution == NULL)
        continue;
      assert_trap_is_exact (&made, &made.simulation->trap);
      traps++;
    }
  g_assert_cmpuint (traps, >, 100);
}

static guint
count_empty_bands (const GPtrArray *solutions, const PzAkariStars *margins)
{
  const guint par = akari_fewest_bulbs (solutions);
  guint empty = 0;

  for (guint band = 1; band < PZ_AKARI_N_STARS; band++)
    {
      gboolean found = margins->most[band] == margins->most[band - 1];

      for (guint i = 0; i < solutions->len; i++)
        {
          const guint over = pz_grid_count (g_ptr_array_index (solutions, i), PZ_AKARI_BULB) - par;

          found |= over > margins->most[band - 1] && over <= margins->most[band];
        }
      empty += !found;
    }
  return empty;
}

static guint
count_band_warnings (const PzPuzzle *puzzle, const PzAkariStars *margins)
{
  g_autoptr (PzBoard) board = pz_board_new (puzzle);
  g_autoptr (PzReport) report = NULL;
  guint warnings = 0;

  pz_akari_set_star_margins (&board->members, margins);
  report = pz_check (board, PZ_DEFAULT_BUDGET, NULL);
  for (guint i = 0; i < report->findings->len; i++)
    warnings += g_str_equal (((PzFinding *) g_ptr_array_index (report->findings, i))->code->name,
                             "empty-star-band");
  return warnings;
}

static void
test_empty_bands_match_brute_force (void)
{
  guint all = 0;

  for (guint32 seed = 0; seed < 300; seed++)
    {
      g_auto (Case) made = new_case (seed);
      const PzAkariStars margins = { { seed % 2, seed % 2 + seed % 3, 3 + seed % 5 } };
      const guint empty = count_empty_bands (made.solutions, &margins);

      g_assert_cmpuint (count_band_warnings (made.puzzle, &margins), ==, empty);
      if (made.simulation != NULL)
        g_assert_cmpuint (count_empty_bands (made.solutions, &made.simulation->suggested_margins),
                          ==, 0);
      all += empty;
    }
  g_assert_cmpuint (all, >, 100);
}

static void
test_other_margins_need_another_check (void)
{
  g_autoptr (PzPuzzle) puzzle = akari_from_text ("2...|..#.|....", PZ_AKARI_GOAL_PAR);
  g_autoptr (PzBoard) bare = pz_board_new (puzzle);
  g_autoptr (PzBoard) starred = pz_board_new (puzzle);
  g_autoptr (PzBoard) twin = pz_board_new (puzzle);

  pz_akari_set_star_margins (&starred->members, &(PzAkariStars){ { 0, 1, 2 } });
  pz_akari_set_star_margins (&twin->members, &(PzAkariStars){ { 0, 1, 2 } });
  g_assert_false (pz_board_checks_alike (bare, starred));
  g_assert_true (pz_board_checks_alike (twin, starred));
  pz_akari_set_star_margins (&twin->members, &(PzAkariStars){ { 0, 1, 3 } });
  g_assert_false (pz_board_checks_alike (twin, starred));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/akari/players/easy", test_a_board_that_greedy_play_solves_is_easy);
  g_test_add_func ("/akari/players/solutions", test_every_try_ends_in_a_solution);
  g_test_add_func ("/akari/players/outline", test_outline_grades_alike);
  g_test_add_func ("/akari/players/trap", test_trap_matches_brute_force);
  g_test_add_func ("/akari/stars/empty-bands", test_empty_bands_match_brute_force);
  g_test_add_func ("/akari/stars/another-check", test_other_margins_need_another_check);
  return g_test_run ();
}
