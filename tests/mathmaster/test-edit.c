#include "kinds/mathmaster/typing.h"
#include "support/puzzles.h"

/* @puzzle after @keys, typed from its first cell. Refused keys change nothing. */
static PzPuzzle *
type (const PzPuzzle *puzzle, gboolean down, const char *keys)
{
  PzMathTypingCursor cursor = { .down = down };
  PzPuzzle *typed = pz_puzzle_ref (puzzle);

  for (; *keys != '\0'; keys = g_utf8_next_char (keys))
    {
      PzPuzzle *next = *keys == '\b' ? pz_math_type_backspace (typed, &cursor)
                                     : pz_math_type (typed, &cursor, g_utf8_get_char (keys));

      if (next == NULL)
        continue;
      pz_puzzle_unref (typed);
      typed = next;
    }
  return typed;
}

/* Takes @edited. */
static void
assert_board (PzPuzzle *edited, const char *rows, const char *solution, const char *tray)
{
  g_autoptr (PzPuzzle) puzzle = edited;
  g_autoptr (PzPuzzle) expected = math_from_text (rows, solution, tray);
  g_autofree char *drawn = grid_to_text (&pz_math_kind, puzzle->grid);

  g_assert_cmpstr (drawn, ==, rows);
  g_assert_true (pz_puzzle_equal (puzzle, expected));
}

static void
test_typing_equations (void)
{
  static const char *const cases[][2] = {
    { "12+5=17", "12 + 5 = 17" },
    { "12 + 5 = 17", "12 + 5 = 17" },
    { "9-2x3=3", "9 - 2 * 3 = 3" },
    { "8÷2*3/6=2", "8 / 2 * 3 / 6 = 2" },
    { "7%4=7mod4", "7 % 4 = 7 % 4" },
    { "8G6=8gcd6", "8 gcd 6 = 8 gcd 6" },
    { "2l3=2LCM3", "2 lcm 3 = 2 lcm 3" },
    { "4c2=4choose2", "4 choose 2 = 4 choose 2" },
    { "4p2=4perm2", "4 perm 2 = 4 perm 2" },
    { "2log8=2lo8", "2 log 8 = 2 log 8" },
    { "2|-|5=2d5", "2 diff 5 = 2 diff 5" },
    { "12345+z?=1", "1234 + ? = 1" },
    { "123\b+5\b\b-1=11", "12 - 1 = 11" },
  };
  g_autoptr (PzPuzzle) speck = math_from_text (".", NULL, NULL);
  g_autoptr (PzPuzzle) roomy = math_from_text (". . . . .", NULL, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      assert_board (type (speck, FALSE, cases[i][0]), cases[i][1], NULL, NULL);
      assert_board (type (roomy, FALSE, cases[i][0]), cases[i][1], NULL, NULL);
    }
  assert_board (type (speck, TRUE, "12+5=17"), "12|+|5|=|17", NULL, NULL);
}

static void
test_typing_stops_at_the_limit (void)
{
  g_autoptr (PzPuzzle) speck = math_from_text (".", NULL, NULL);
  g_autofree char *keys = g_strnfill (PZ_MATH_MAX_SIDE + 2, '+');
  g_autoptr (PzPuzzle) typed = type (speck, FALSE, keys);

  g_assert_cmpuint (typed->grid->width, ==, PZ_MATH_MAX_SIDE);
}

static void
test_hidden_cells_keep_their_values (void)
{
  g_autoptr (PzPuzzle) open = math_from_text ("2 + 3 = 5", NULL, "9");
  g_autoptr (PzPuzzle) hidden = pz_math_hide (open, pz_region_whole (open->grid));

  assert_board (pz_puzzle_ref (hidden), "? ? ? = ?", "2 + 3 = 5", "+ 2 3 5 9");
  assert_board (pz_math_reveal (hidden, pz_region_whole (open->grid)), "2 + 3 = 5", NULL, "9");
  assert_board (type (hidden, FALSE, "12"), "? ? ? = ?", "12 + 3 = 5", "+ 3 5 9 12");
  assert_board (type (open, FALSE, "?"), "? + 3 = 5", "2 + 3 = 5", "2 9");
}

static void
test_only_decoys_leave_the_tray (void)
{
  g_autoptr (PzPuzzle) puzzle = math_from_text ("? + 3 = 5", "2 + 3 = 5", "2 9");
  g_autoptr (PzPuzzle) crossword = pz_math_with_tray (puzzle, FALSE);

  assert_board (pz_math_add_decoy (puzzle, pz_math_number (4)), "? + 3 = 5", "2 + 3 = 5", "2 4 9");
  assert_board (pz_math_remove_decoy (puzzle, pz_math_number (9)), "? + 3 = 5", "2 + 3 = 5", "2");
  assert_board (pz_math_remove_decoy (puzzle, pz_math_number (2)), "? + 3 = 5", "2 + 3 = 5", "2 9");
  assert_board (pz_math_add_decoy (crossword, PZ_MATH_ADD), "? + 3 = 5", "2 + 3 = 5", NULL);
  assert_board (pz_math_with_tray (crossword, TRUE), "? + 3 = 5", "2 + 3 = 5", "2");
}

static void
test_a_full_tray_takes_no_tile (void)
{
  g_autoptr (PzPuzzle) full = math_from_text ("? + 3 = 5", "2 + 3 = 5", "2");
  const PzToken decoy = pz_math_number (9);
  g_autoptr (PzPuzzle) hidden = NULL;

  while (pz_math (full)->tray->len < PZ_MATH_MAX_TILES)
    g_array_append_val (pz_math (full)->tray, decoy);
  hidden = pz_math_hide (full, (PzRegion){ .width = 5, .height = 1 });
  g_assert_true (pz_puzzle_equal (hidden, full));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/math/edit/typing-equations", test_typing_equations);
  g_test_add_func ("/math/edit/typing-stops-at-the-limit", test_typing_stops_at_the_limit);
  g_test_add_func ("/math/edit/hidden-cells-keep-their-values",
                   test_hidden_cells_keep_their_values);
  g_test_add_func ("/math/edit/only-decoys-leave-the-tray", test_only_decoys_leave_the_tray);
  g_test_add_func ("/math/edit/a-full-tray-takes-no-tile", test_a_full_tray_takes_no_tile);
  return g_test_run ();
}
