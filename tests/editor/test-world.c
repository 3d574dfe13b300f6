#include "batch/review.h"
#include "core/house-rules.h"
#include "editor/editor.h"
#include "editor/fix-all.h"
#include "editor/number-pattern.h"
#include "editor/own-members.h"
#include "editor/selection.h"
#include "editor/substitute.h"
#include "support/editing.h"

static const PzParallelOptions defaults;

static PzEditor *
editor_from_text (const char *grids)
{
  g_autoptr (PzPack) pack = akari_pack_from_text (grids);
  PzEditor *editor = pz_editor_new ();

  pz_document_load (editor->document, pack, NULL, FALSE);
  return editor;
}

static PzCurve *
wait_for_curve (const PzEditor *editor)
{
  for (;; g_main_context_iteration (NULL, TRUE))
    {
      guint pending;
      g_autoptr (PzCurve) curve = pz_overview_make_curve (editor->overview, &pending);

      if (pending == 0)
        return g_steal_pointer (&curve);
    }
}

static const PzBoard *
board_at (const PzEditor *editor, guint place)
{
  return pz_pack_board (pz_document_get_pack (editor->document), place);
}

static void
set_house_rule (const PzEditor *editor, const char *name, const char *value)
{
  g_autoptr (PzPack) pack = pz_pack_copy (pz_document_get_pack (editor->document));

  pz_house_rules_store (pack, &(PzHouseRule){ name }, value);
  pz_document_set_pack (editor->document, pack, 0, NULL);
}

static void
assert_rows (const PzEditor *editor, const char *ids)
{
  PzBoardList *list = pz_overview_get_list (editor->overview);
  g_autoptr (GString) listed = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (list)); i++)
    g_string_append (listed, board_at (editor, pz_board_list_get_place (list, i))->id);
  g_assert_cmpstr (listed->str, ==, ids);
}

static void
test_rows_and_faults (void)
{
  g_autoptr (PzEditor) editor = editor_from_text ("2...|..#.|.... 4. ..|.. 0.");
  const PzOverviewColumn *size = pz_overview_columns;

  pz_curve_unref (wait_for_curve (editor));
  pz_overview_set_active (editor->overview, TRUE);
  while (!g_str_equal (size->title, "Size"))
    size++;
  pz_overview_set_order (editor->overview, size, TRUE);
  assert_rows (editor, "acbd");
  pz_overview_set_filter (editor->overview, PZ_FILTER_ALL, " 2X1 solution");
  assert_rows (editor, "bd");
  pz_overview_set_filter (editor->overview, PZ_FILTER_BOSSES, "");
  assert_rows (editor, "");

  pz_document_select (editor->document, 3);
  g_assert_true (pz_overview_go_to_fault (editor->overview, TRUE));
  g_assert_cmpuint (pz_document_get_selected (editor->document), <=, 1);
  g_assert_true (pz_overview_go_to_fault (editor->overview, FALSE));
  g_assert_cmpuint (pz_document_get_selected (editor->document), ==, 3);
}

static void
test_numbering (void)
{
  static const char *const cases[][2] = {
    { "w1-01", "w1-12" },  { "w1-095b", "w1-106b" }, { "0", "11" },
    { "boss", "boss-12" }, { "%s_", "%s_12" },       { "", "12" },
  };
  g_autoptr (PzEditor) editor = editor_from_text (". .. ...");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *twelfth = pz_number_pattern_spell (&(PzNumberPattern){ cases[i][0] }, 11);

      g_assert_cmpstr (twelfth, ==, cases[i][1]);
    }
  pz_selection_choose_all (editor->document);
  pz_number_pattern_apply (&(PzNumberPattern){ "w1" }, editor->document);
  pz_document_select (editor->document, 2);
  g_assert_cmpstr (pz_number_pattern_find_clash (&(PzNumberPattern){ "w2" }, editor->document), ==,
                   "w2");
  g_assert_null (pz_number_pattern_find_clash (&(PzNumberPattern){ "w3" }, editor->document));
  pz_document_undo (editor->document);
  g_assert_false (pz_document_can_undo (editor->document));
}

static void
test_own_members (void)
{
  static const char *const cases[][2] = {
    { "90", "90" },       { "rain.ogg", "\"rain.ogg\"" }, { "\"90\"", "\"90\"" },
    { "007", "\"007\"" }, { "[1, 2]", "[1, 2]" },         { "1],[2", "\"1],[2\"" },
  };
  static const char *const taken[] = { "", "id", "Title", "goal", "par", "score", "solution" };
  g_autoptr (PzEditor) editor = editor_from_text ("..");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PzBoard) board = pz_own_member_set (board_at (editor, 0), "timer", cases[i][0]);
      g_autofree char *shown = pz_own_member_get (board, "timer");

      g_assert_cmpstr (pz_members_get (board->members, "timer"), ==, cases[i][1]);
      g_assert_cmpstr (shown, ==, cases[i][0]);
    }
  g_assert_true (pz_own_member_is_allowed (board_at (editor, 0), "timer"));
  for (gsize i = 0; i < G_N_ELEMENTS (taken); i++)
    g_assert_false (pz_own_member_is_allowed (board_at (editor, 0), taken[i]));
}

static void
test_fix_all_follows_the_house_rules (void)
{
  g_autoptr (PzEditor) editor = editor_from_text ("...|.4.|... 3..|...|... 3.. ..|..");
  g_autoptr (GPtrArray) documents = g_ptr_array_new ();
  g_autoptr (PzInput) input = pz_input_new ();
  g_autoptr (PzReview) review = NULL;
  g_autoptr (PzPack) before = NULL;
  PzFixAll *fixed;

  set_house_rule (editor, "clues", "0,1,2");
  before = pz_pack_ref (pz_document_get_pack (editor->document));
  pz_document_add_to_input (editor->document, input);
  review = pz_review_new (input, NULL, &defaults, NULL);
  g_assert_cmpuint (review->proposals->len, >=, 3);

  fixed = pz_fix_all_apply (review, (const gboolean[]){ TRUE, TRUE, FALSE, FALSE }, documents,
                            editor->document);
  g_assert_cmpuint (fixed->boards, ==, 2);
  pz_fix_all_free (fixed);
  for (guint place = 0; place < 3; place++)
    {
      const PzPuzzle *puzzle = board_at (editor, place)->puzzle;
      g_autoptr (PzReport) report = check_puzzle (puzzle);

      g_assert_cmpint (pz_report_verdict (report) == PZ_VERDICT_APPROVED, ==, place < 2);
      g_assert_cmpuint (pz_grid_count (puzzle->grid, pz_akari_clue (3))
                            + pz_grid_count (puzzle->grid, pz_akari_clue (4)),
                        ==, place == 2);
    }
  pz_document_undo (editor->document);
  g_assert_true (pz_document_get_pack (editor->document) == before);
}

static PzCurve *
substitute (const PzEditor *editor, guint place, gboolean between)
{
  g_autoptr (PzCurve) curve = wait_for_curve (editor);
  g_autoptr (GPtrArray) boards = NULL;
  PzSubstitution *order;

  pz_document_select (editor->document, place);
  order = pz_substitution_new (curve, pz_document_get_chosen (editor->document), between, 1, NULL);
  boards = pz_substitution_run (order, &defaults, NULL);
  g_assert_true (pz_substitution_apply (order, boards, editor->document, NULL));
  pz_substitution_free (order);
  return wait_for_curve (editor);
}

static void
test_a_curve_is_mended_in_place (void)
{
  g_autoptr (PzEditor) editor = editor_from_text (
      "..#..#.|#......|...#...|.#...#.|...#...|......#|.#..#.. .. "
      "#...#...#|..#...#..|.........|.#..#..#.|...#.#...|.#..#..#.|.........|..#...#..|#...#...#");
  g_autoptr (PzCurve) dipped = wait_for_curve (editor);
  g_autoptr (PzCurve) mended = NULL;
  g_autoptr (PzCurve) longer = NULL;

  g_assert_cmpint (dipped->points[1].shape, ==, PZ_CURVE_DIP);
  set_house_rule (editor, "author", "Studio");
  mended = substitute (editor, 1, FALSE);
  g_assert_cmpint (mended->points[1].shape, ==, PZ_CURVE_SMOOTH);
  g_assert_cmpstr (board_at (editor, 1)->id, ==, "b");

  longer = substitute (editor, 1, TRUE);
  g_assert_cmpfloat_with_epsilon (
      longer->points[2].rating.challenge,
      (mended->points[1].rating.challenge + mended->points[2].rating.challenge) / 2, 3);
  g_assert_cmpstr (board_at (editor, 2)->author, ==, "Studio");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/world/rows-and-faults", test_rows_and_faults);
  g_test_add_func ("/world/numbering", test_numbering);
  g_test_add_func ("/world/own-members", test_own_members);
  g_test_add_func ("/world/fix-all-follows-the-house-rules", test_fix_all_follows_the_house_rules);
  g_test_add_func ("/world/a-curve-is-mended-in-place", test_a_curve_is_mended_in_place);
  return g_test_run ();
}
