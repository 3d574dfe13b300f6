#include "core/error.h"
#include "editor/arrange.h"
#include "support/editing.h"

static void
assert_shows (PzDocument *document, const char *expected)
{
  g_autofree char *rows = grid_to_text (&pz_akari_kind, pz_document_get_puzzle (document)->grid);

  g_assert_cmpstr (rows, ==, expected);
}

static void
assert_ids (const PzPack *pack, const char *expected)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint i = 0; i < pz_pack_size (pack); i++)
    g_string_append (ids, pz_pack_board (pack, i)->id);
  g_assert_cmpstr (ids->str, ==, expected);
}

static GArray *
places (guint first, guint second)
{
  GArray *chosen = g_array_new (FALSE, FALSE, sizeof (guint));

  g_array_append_val (chosen, first);
  g_array_append_val (chosen, second);
  return chosen;
}

static void
test_a_drag_is_one_step (void)
{
  g_autoptr (PzDocument) document = document_from_text ("....");

  draw_akari (document, "#...", "drag");
  draw_akari (document, "##..", "drag");
  pz_document_end_gesture (document);
  draw_akari (document, "##.#", "drag");

  pz_document_undo (document);
  assert_shows (document, "##..");
  pz_document_undo (document);
  assert_shows (document, "....");
  g_assert_false (pz_document_can_undo (document));
  pz_document_redo (document);
  assert_shows (document, "##..");
}

static void
test_an_edit_ends_redo (void)
{
  g_autoptr (PzDocument) document = document_from_text ("..");

  draw_akari (document, "#.", "drag");
  pz_document_undo (document);
  draw_akari (document, "..", NULL);
  g_assert_true (pz_document_can_redo (document));

  draw_akari (document, ".#", "drag");
  g_assert_false (pz_document_can_redo (document));
  pz_document_undo (document);
  assert_shows (document, "..");
}

static void
test_undo_returns_to_the_edited_board (void)
{
  g_autoptr (PzDocument) document = document_from_text (".. ...");

  draw_akari (document, "#.", NULL);
  pz_document_select (document, 1);
  pz_document_undo (document);
  g_assert_cmpuint (pz_document_get_selected (document), ==, 0);
}

static void
test_modified_follows_the_saved_state (void)
{
  g_autoptr (PzDocument) document = document_from_text ("...");
  g_autoptr (PzPack) being_saved = NULL;

  draw_akari (document, "#..", NULL);
  being_saved = pz_pack_ref (pz_document_get_pack (document));
  draw_akari (document, "##.", NULL);
  pz_document_mark_saved (document, being_saved, NULL);
  g_assert_true (pz_document_is_modified (document));

  pz_document_undo (document);
  g_assert_false (pz_document_is_modified (document));
  pz_document_undo (document);
  g_assert_true (pz_document_is_modified (document));
}

static void
test_boards_move_together (void)
{
  g_autoptr (PzPack) pack = akari_pack_from_text (". . . . .");
  g_autoptr (GArray) chosen = places (0, 2);
  guint landed;
  g_autoptr (PzPack) moved = pz_arrange_move (pack, chosen, 4, &landed);
  g_autoptr (PzPack) rest = pz_arrange_remove (pack, chosen);

  assert_ids (moved, "bdace");
  g_assert_cmpuint (landed, ==, 2);
  assert_ids (rest, "bde");
}

static void
test_only_a_copy_gets_a_new_id (void)
{
  g_autoptr (PzPack) pack = akari_pack_from_text (".");
  g_autoptr (PzPack) others = akari_pack_from_text (". ..");
  g_autoptr (PzPack) imported = pz_arrange_insert (pack, 1, others->boards, FALSE, NULL);
  g_autoptr (PzPack) pasted = pz_arrange_insert (pack, 1, others->boards, TRUE, NULL);

  assert_ids (imported, "aab");
  g_assert_true (g_str_has_prefix (pz_pack_board (pasted, 1)->id, "akari-"));
  g_assert_cmpstr (pz_pack_board (pasted, 2)->id, ==, "b");
}

static void
test_a_full_pack_takes_no_more (void)
{
  g_autoptr (PzPack) one = akari_pack_from_text (".");
  g_autoptr (PzPack) full = pz_pack_new ();
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < PZ_MAX_BOARDS; i++)
    pz_pack_add (full, pz_pack_board (one, 0));
  g_assert_null (pz_arrange_insert (full, 0, one->boards, FALSE, &error));
  g_assert_error (error, PZ_ERROR, PZ_ERROR_LIMIT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/document/a-drag-is-one-step", test_a_drag_is_one_step);
  g_test_add_func ("/document/an-edit-ends-redo", test_an_edit_ends_redo);
  g_test_add_func ("/document/undo-returns-to-the-edited-board",
                   test_undo_returns_to_the_edited_board);
  g_test_add_func ("/document/modified-follows-the-saved-state",
                   test_modified_follows_the_saved_state);
  g_test_add_func ("/document/boards-move-together", test_boards_move_together);
  g_test_add_func ("/document/only-a-copy-gets-a-new-id", test_only_a_copy_gets_a_new_id);
  g_test_add_func ("/document/a-full-pack-takes-no-more", test_a_full_pack_takes_no_more);
  return g_test_run ();
}
