#include "editor/board-list.h"
#include "editor/selection.h"
#include "support/editing.h"

/* The ids as the list model has them: chosen ones in capitals, and "*" after the selected one. */
static void
assert_listed (PzDocument *document, PzBoardList *list, const char *expected)
{
  const GArray *chosen = pz_document_get_chosen (document);
  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (list)); i++)
    {
      g_autoptr (PzBoardItem) item = g_list_model_get_item (G_LIST_MODEL (list), i);

      g_string_append_c (ids, pz_board_item_get_board (item)->id[0]);
    }
  for (guint i = 0; i < chosen->len; i++)
    ids->str[g_array_index (chosen, guint, i)] += 'A' - 'a';
  if (chosen->len > 0)
    g_string_insert_c (ids, pz_document_get_selected (document) + 1, '*');
  g_assert_cmpstr (ids->str, ==, expected);
}

static void
test_commands_act_on_the_chosen_boards (void)
{
  g_autoptr (PzDocument) document = document_from_text (". . . . .");
  g_autoptr (PzBoardList) list = pz_board_list_new_for_document (document);
  g_autoptr (PzPack) picked = NULL;

  assert_listed (document, list, "A*bcde");
  pz_document_select (document, 2);
  pz_document_choose (document, (const guint[]){ 0, 2 }, 2);
  assert_listed (document, list, "AbC*de");
  draw_akari (document, "#", NULL);
  assert_listed (document, list, "AbC*de");

  pz_selection_move_down (document);
  assert_listed (document, list, "bdA*Ce");
  picked = pz_selection_pick (document);
  g_assert_true (pz_selection_insert (document, picked->boards, FALSE, NULL));
  assert_listed (document, list, "bdacA*Ce");
  pz_selection_delete (document);
  assert_listed (document, list, "bdacE*");

  pz_document_choose (document, (const guint[]){ 0, 1, 2, 3, 4 }, 5);
  pz_selection_delete (document);
  assert_listed (document, list, "");
  pz_document_undo (document);
  assert_listed (document, list, "bdacE*");
}

static void
test_a_move_that_moves_nothing_is_no_step (void)
{
  g_autoptr (PzDocument) document = document_from_text (". .");

  pz_selection_move_up (document);
  pz_document_select (document, 1);
  pz_selection_move_down (document);
  g_assert_false (pz_document_can_undo (document));
}

static void
test_an_edit_keeps_its_item (void)
{
  g_autoptr (PzDocument) document = document_from_text (". .");
  g_autoptr (PzBoardList) list = pz_board_list_new_for_document (document);
  g_autoptr (PzBoardItem) before = g_list_model_get_item (G_LIST_MODEL (list), 0);
  g_autoptr (PzBoardItem) after = NULL;

  draw_akari (document, "#", NULL);
  after = g_list_model_get_item (G_LIST_MODEL (list), 0);
  g_assert_true (after == before);
  g_assert_true (pz_board_item_get_board (before) == pz_document_get_board (document));
}

static void
note_property (GObject *object, GParamSpec *property, GString *heard)
{
  g_string_append_printf (heard, "%s ", property->name);
}

static void
test_a_property_notifies_only_of_its_changes (void)
{
  g_autoptr (PzDocument) document = document_from_text ("...");
  g_autoptr (GString) heard = g_string_new (NULL);
  gboolean modified;

  g_signal_connect (document, "notify", G_CALLBACK (note_property), heard);
  draw_akari (document, "#..", NULL);
  draw_akari (document, "##.", NULL);
  g_assert_nonnull (strstr (heard->str, "modified"));
  g_assert_cmpuint (heard->len, ==, strlen ("modified can-undo "));

  g_string_truncate (heard, 0);
  pz_document_undo (document);
  g_assert_cmpstr (heard->str, ==, "can-redo ");
  g_object_get (document, "modified", &modified, NULL);
  g_assert_true (modified);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/selection/commands-act-on-the-chosen-boards",
                   test_commands_act_on_the_chosen_boards);
  g_test_add_func ("/selection/a-move-that-moves-nothing-is-no-step",
                   test_a_move_that_moves_nothing_is_no_step);
  g_test_add_func ("/selection/an-edit-keeps-its-item", test_an_edit_keeps_its_item);
  g_test_add_func ("/selection/a-property-notifies-only-of-its-changes",
                   test_a_property_notifies_only_of_its_changes);
  return g_test_run ();
}
