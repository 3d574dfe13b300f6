#include "kinds/akari/edit.h"
#include "support/puzzles.h"

static void
assert_painted (const char *before, PzCell cell, PzToken token, PzAkariSymmetry symmetry,
                const char *after)
{
  g_autoptr (PzPuzzle) puzzle = akari_from_text (before, PZ_AKARI_GOAL_UNIQUE);
  g_autoptr (GArray) cells = pz_cells_new ();
  g_autoptr (PzPuzzle) painted =
      pz_akari_paint (puzzle, g_array_append_val (cells, cell), token, symmetry);
  g_autofree char *rows = grid_to_text (&pz_akari_kind, painted->grid);

  g_assert_cmpstr (rows, ==, after);
  g_assert_cmpint (pz_akari (painted)->goal, ==, PZ_AKARI_GOAL_UNIQUE);
}

static void
test_walls_have_twins (void)
{
  assert_painted ("...|...", 0, PZ_AKARI_WALL, PZ_AKARI_SYMMETRY_NONE, "#..|...");
  assert_painted ("...|...", 0, PZ_AKARI_WALL, PZ_AKARI_SYMMETRY_MIRROR, "#.#|...");
  assert_painted ("...|...|...", 1, PZ_AKARI_WALL, PZ_AKARI_SYMMETRY_ROTATE4, ".#.|#.#|.#.");
  assert_painted ("#..|..2", 0, PZ_AKARI_WHITE, PZ_AKARI_SYMMETRY_ROTATE, "...|...");
}

static void
test_numbers_have_none (void)
{
  assert_painted ("...|...", 0, pz_akari_clue (1), PZ_AKARI_SYMMETRY_ROTATE, "1..|..#");
  assert_painted ("#..|..2", 0, pz_akari_clue (1), PZ_AKARI_SYMMETRY_ROTATE, "1..|..2");
  assert_painted ("...", 1, pz_akari_clue (2), PZ_AKARI_SYMMETRY_ROTATE, ".2.");
}

static void
test_quarter_turns_need_a_square (void)
{
  assert_painted ("....|....", 1, PZ_AKARI_WALL, PZ_AKARI_SYMMETRY_ROTATE4, ".#..|..#.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/akari/edit/walls-have-twins", test_walls_have_twins);
  g_test_add_func ("/akari/edit/numbers-have-none", test_numbers_have_none);
  g_test_add_func ("/akari/edit/quarter-turns-need-a-square", test_quarter_turns_need_a_square);
  return g_test_run ();
}
