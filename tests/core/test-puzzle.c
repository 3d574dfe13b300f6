#include "core/pack.h"
#include "core/rng.h"
#include "support/puzzles.h"

static gboolean
same_fingerprint (const PzPuzzle *a, const PzPuzzle *b)
{
  g_autofree char *first = pz_puzzle_fingerprint (a);
  g_autofree char *second = pz_puzzle_fingerprint (b);

  return g_str_equal (first, second);
}

static void
test_clockwise_turn (void)
{
  g_autoptr (PzPuzzle) puzzle = akari_from_text ("12.|..#", PZ_AKARI_GOAL_PAR);
  g_autoptr (PzPuzzle) turned = pz_puzzle_turn (puzzle, PZ_TURN_CLOCKWISE);
  g_autofree char *rows = grid_to_text (&pz_akari_kind, turned->grid);

  g_assert_cmpstr (rows, ==, ".1|.2|#.");
}

static void
test_fingerprint_follows_symmetries (void)
{
  g_autoptr (PzPuzzle) akari = akari_from_text ("12.|..#", PZ_AKARI_GOAL_PAR);
  g_autoptr (PzPuzzle) math = math_from_text ("6 / ? = 3", NULL, "2 5");

  for (PzTurn turn = PZ_TURN_NONE; turn < PZ_N_TURNS; turn++)
    {
      g_autoptr (PzPuzzle) turned = pz_puzzle_turn (akari, turn);

      g_assert_true (same_fingerprint (akari, turned));
    }

  g_autoptr (PzPuzzle) down = math_from_text ("6|/|?|=|3", NULL, "5 2");
  g_autoptr (PzPuzzle) mirrored = pz_puzzle_turn (math, PZ_TURN_MIRROR);
  g_autoptr (PzPuzzle) other_tray = math_from_text ("6 / ? = 3", NULL, "2");

  g_assert_true (same_fingerprint (math, down));
  g_assert_false (same_fingerprint (math, mirrored));
  g_assert_false (same_fingerprint (math, other_tray));
}

static void
test_tray_follows_hidden_cells (void)
{
  g_autoptr (PzPuzzle) puzzle = math_from_text ("? + 3 = 5", "2 + 3 = 5", "9 2");
  g_autoptr (PzGrid) grid = grid_from_text (&pz_math_kind, "2 + ? = ?");
  g_autoptr (PzPuzzle) redrawn = pz_math_kind.redraw (puzzle, grid, puzzle->solution);
  g_autofree char *tray = tiles_to_text (pz_math (redrawn)->tray);

  g_assert_cmpstr (tray, ==, "3 5 9");
}

static void
test_editing_drops_derived_members (void)
{
  g_autoptr (PzPuzzle) before = akari_from_text ("..", PZ_AKARI_GOAL_PAR);
  g_autoptr (PzPuzzle) after = akari_from_text (".#", PZ_AKARI_GOAL_PAR);
  g_autoptr (PzBoard) board = pz_board_new (before);

  pz_members_set (&board->members, "score", "1.5");
  pz_members_set (&board->members, "music", "\"calm\"");

  g_autoptr (PzBoard) edited = pz_board_with_puzzle (board, after);

  g_assert_null (pz_members_get (edited->members, "score"));
  g_assert_cmpstr (pz_members_get (edited->members, "music"), ==, "\"calm\"");
  g_assert_cmpstr (pz_members_get (board->members, "score"), ==, "1.5");
}

static void
test_twins_get_different_ids (void)
{
  g_autoptr (PzPuzzle) puzzle = akari_from_text ("..", PZ_AKARI_GOAL_PAR);
  g_autoptr (PzBoard) board = pz_board_new (puzzle);
  g_autoptr (PzPack) pack = pz_pack_new ();
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < 50; i++)
    pz_pack_add (pack, board);
  pz_pack_assign_ids (pack);
  for (guint i = 0; i < pz_pack_size (pack); i++)
    g_assert_true (g_hash_table_add (ids, pz_pack_board (pack, i)->id));
}

static void
test_random_numbers_are_splitmix64 (void)
{
  PzRng rng = pz_rng_seeded (0);

  g_assert_cmphex (pz_rng_next (&rng), ==, G_GUINT64_CONSTANT (0xe220a8397b1dcdaf));
  g_assert_cmphex (pz_rng_next (&rng), ==, G_GUINT64_CONSTANT (0x6e789e6aa1b965f4));
}

/* A table of reports would otherwise take quadratic time. */
static void
test_hash_tells_apart_boards_that_share_a_grid (void)
{
  g_autoptr (GHashTable) hashes = g_hash_table_new (NULL, NULL);
  const guint count = 1000;

  for (guint i = 0; i < count; i++)
    {
      g_autofree char *tray = g_strdup_printf ("%u %u", i / 32, i % 32);
      g_autofree char *solution = g_strdup_printf ("%u + 1 = 2", i);
      PzPuzzle *puzzles[] = { math_from_text ("? + 1 = 2", NULL, tray),
                              math_from_text ("? + 1 = 2", solution, NULL),
                              math_from_text ("? + 1 = 2", NULL, NULL),
                              akari_from_text ("..", PZ_AKARI_GOAL_PAR) };

      pz_math_writable (puzzles[2])->rules.max = 200 + i;
      pz_akari_writable (puzzles[3])->stated_par = (int) i;
      for (gsize j = 0; j < G_N_ELEMENTS (puzzles); j++)
        {
          g_autoptr (PzPuzzle) puzzle = puzzles[j];
          g_autoptr (PzBoard) board = pz_board_new (puzzle);

          g_hash_table_add (hashes, GUINT_TO_POINTER (pz_board_check_hash (board)));
        }
    }
  g_assert_cmpuint (g_hash_table_size (hashes), >, 4 * count * 99 / 100);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/puzzle/clockwise-turn", test_clockwise_turn);
  g_test_add_func ("/puzzle/fingerprint-follows-symmetries", test_fingerprint_follows_symmetries);
  g_test_add_func ("/puzzle/tray-follows-hidden-cells", test_tray_follows_hidden_cells);
  g_test_add_func ("/board/editing-drops-derived-members", test_editing_drops_derived_members);
  g_test_add_func ("/pack/twins-get-different-ids", test_twins_get_different_ids);
  g_test_add_func ("/rng/splitmix64", test_random_numbers_are_splitmix64);
  g_test_add_func ("/puzzle/hash-tells-apart-boards-that-share-a-grid",
                   test_hash_tells_apart_boards_that_share_a_grid);
  return g_test_run ();
}
