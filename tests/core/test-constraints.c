#include "core/constraints.h"
#include "core/house-rules.h"
#include "core/settings.h"
#include "support/puzzles.h"

static PzBoard *
new_board (void)
{
  g_autoptr (PzPuzzle) puzzle = akari_from_text ("..#|1..", PZ_AKARI_GOAL_UNIQUE);

  return pz_board_new (puzzle);
}

static void
test_clues_are_read_as_people_type_them (void)
{
  static const char *const good[] = { "0,1,2", "012", " 2, 1, 0 " };
  static const char *const bad[] = { "", ",", "5", "1-2", "one" };
  PzClueSet clues;

  for (gsize i = 0; i < G_N_ELEMENTS (good); i++)
    {
      g_assert_true (pz_clue_set_parse (good[i], &clues, NULL));
      g_assert_cmpuint (clues, ==, 7);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_false (pz_clue_set_parse (bad[i], &clues, NULL));
}

static void
test_a_board_starts_from_its_pack (void)
{
  const PzCell cell = 3;
  g_autoptr (PzPack) pack = pz_pack_new ();
  g_autoptr (PzBoard) board = new_board ();
  g_auto (PzConstraints) own = { 0 };
  g_auto (PzConstraints) again = { 0 };

  pz_house_rules_store (pack, &(PzHouseRule){ "clues" }, "1,2");
  own = pz_constraints_read (board, pack);
  g_assert_cmpuint (own.clues, ==, 6);
  pz_constraints_store (&own, board, pack);
  g_assert_null (pz_members_get (board->members, "puzzlewright"));

  own.grade = PZ_GRADE_HARD;
  own.symmetry = g_intern_string ("mirror");
  own.locked = g_array_append_val (pz_cells_new (), cell);
  pz_constraints_store (&own, board, pack);
  again = pz_constraints_read (board, pack);
  g_assert_true (pz_constraints_equal (&own, &again));
  g_assert_true (pz_constraints_is_locked (&again, cell));
  g_assert_false (pz_constraints_is_locked (&again, cell + 1));
}

static void
test_nonsense_counts_as_not_given (void)
{
  static const char *const stored[] = {
    "7",
    "{\"clues\": 3, \"difficulty\": \"mean\", \"fresh\": 1, \"symmetry\": [], \"locked\": {}}",
    "{\"locked\": [null, 1, [], [0], [\"0\", 0], [0, 3], [-1, 0], [0.5, 0]]}",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (stored); i++)
    {
      g_autoptr (PzBoard) board = new_board ();
      g_autoptr (JsonNode) node = json_from_string (stored[i], NULL);
      g_auto (PzConstraints) read = { 0 };

      pz_settings_set (&board->members, "constraints", node);
      read = pz_constraints_read (board, NULL);
      g_assert_true (pz_constraints_equal (&read, PZ_NO_CONSTRAINTS));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/constraints/clues-are-read-as-people-type-them",
                   test_clues_are_read_as_people_type_them);
  g_test_add_func ("/constraints/a-board-starts-from-its-pack", test_a_board_starts_from_its_pack);
  g_test_add_func ("/constraints/nonsense-counts-as-not-given", test_nonsense_counts_as_not_given);
  return g_test_run ();
}
