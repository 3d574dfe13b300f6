#include "core/error.h"
#include "editor/files.h"
#include "editor/history.h"
#include "editor/reading.h"
#include "editor/selection.h"
#include "formats/pack-size.h"
#include "formats/pack-writer.h"
#include "support/editing.h"
#include "support/folder.h"

#define MEBIBYTE ((gsize) 1024 * 1024)

static void
write_notes (PzDocument *document, gsize length)
{
  g_autoptr (PzBoard) board = pz_board_copy (pz_document_get_board (document));

  g_free (board->notes);
  board->notes = g_strnfill (length, 'n');
  pz_document_set_board (document, board, NULL);
}

static void
test_the_measured_size_is_that_of_the_file (void)
{
  static const char *const names[] = { "rules.json", "first-release/draft/pack.json" };

  for (gsize i = 0; i <= G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GFile) file =
          i < G_N_ELEMENTS (names)
              ? g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "data", names[i], NULL))
              : write_file ("empty.json",
                            "{\"format\": \"puzzlewright\", \"version\": 1, \"boards\": []}");
      g_autoptr (PzDocument) document = open_document (file);
      g_autoptr (GBytes) json = pz_pack_write_json (pz_document_get_pack (document), NULL);

      g_assert_cmpuint (pz_pack_saved_size (pz_document_get_pack (document)), ==,
                        g_bytes_get_size (json));
    }
}

static void
test_duplicating_ends_at_what_can_be_saved (void)
{
  g_autoptr (PzDocument) document = document_from_text (".");
  g_autoptr (GError) error = NULL;

  write_notes (document, 100000);
  while (error == NULL)
    {
      g_autoptr (PzPack) all = pz_pack_ref (pz_document_get_pack (document));

      g_assert_cmpuint (pz_pack_size (all), <=, 512);
      pz_selection_insert (document, all->boards, TRUE, &error);
    }
  g_assert_error (error, PZ_ERROR, PZ_ERROR_LIMIT);
  g_assert_cmpuint (pz_pack_size (pz_document_get_pack (document)), ==, 512);
}

static void
count_refusal (guint *count)
{
  ++*count;
}

static void
test_no_edit_passes_the_limit (void)
{
  g_autoptr (PzDocument) document = document_from_text (". .");
  g_autoptr (PzPack) full = NULL;
  guint refusals = 0;
  gsize room;

  g_signal_connect_swapped (document, "refused", G_CALLBACK (count_refusal), &refusals);
  write_notes (document, 1);
  room = PZ_MAX_FILE_SIZE - pz_pack_saved_size (pz_document_get_pack (document));
  write_notes (document, 1 + room);
  g_assert_cmpuint (refusals, ==, 0);

  full = pz_pack_ref (pz_document_get_pack (document));
  pz_document_select (document, 1);
  draw_akari (document, "..", NULL);
  g_assert_cmpuint (refusals, ==, 1);
  g_assert_true (pz_document_get_pack (document) == full);
}

static PzBoard *
write_long_notes (const PzBoard *board, guint index, gconstpointer unused)
{
  PzBoard *edited = pz_board_copy (board);

  g_assert_cmpuint (index * MEBIBYTE, <=, PZ_MAX_FILE_SIZE);
  edited->notes = g_strnfill (MEBIBYTE, 'n');
  return edited;
}

static void
test_an_edit_of_many_boards_stops_at_the_limit (void)
{
  g_autoptr (PzDocument) document = document_from_text (".");
  guint refusals = 0;

  g_signal_connect_swapped (document, "refused", G_CALLBACK (count_refusal), &refusals);
  while (pz_pack_size (pz_document_get_pack (document)) < 100)
    pz_selection_insert (document, pz_document_get_pack (document)->boards, TRUE, NULL);
  pz_selection_choose_all (document);
  pz_selection_edit (document, write_long_notes, NULL, NULL);
  g_assert_cmpuint (refusals, ==, 1);
  g_assert_null (pz_document_get_board (document)->notes);
}

static void
test_undo_forgets_its_oldest_steps (void)
{
  g_autoptr (PzDocument) document = document_from_text (". .");
  guint steps = 0;

  for (gsize i = 0; i < PZ_HISTORY_MEMORY / MEBIBYTE + 5; i++)
    write_notes (document, MEBIBYTE);
  for (; pz_document_can_undo (document); steps++)
    pz_document_undo (document);
  g_assert_cmpuint (steps, ==, PZ_HISTORY_MEMORY / MEBIBYTE - 1);
}

static void
assert_refused (const GPtrArray *files, const char *reason)
{
  g_autoptr (PzReading) reading = pz_reading_new (files, NULL, NULL);

  g_assert_null (reading->pack);
  g_assert_cmpuint (reading->input->problems->len, ==, 1);
  g_assert_nonnull (
      strstr (((const PzProblem *) reading->input->problems->pdata[0])->message, reason));
}

static char *
new_compact_pack (guint count, gsize notes)
{
  g_autofree char *text = g_strnfill (notes, 'n');
  GString *json = g_string_new ("{\"format\":\"puzzlewright\",\"version\":1,\"boards\":[");

  for (guint i = 0; i < count; i++)
    g_string_append_printf (
        json, "%s{\"id\":\"%u\",\"kind\":\"akari\",\"grid\":[\".\"],\"notes\":\"%s\"}",
        i > 0 ? "," : "", i, text);
  return g_string_free (g_string_append (json, "]}"), FALSE);
}

static void
test_what_could_not_be_saved_is_not_opened (void)
{
  g_autofree char *half = new_compact_pack (PZ_MAX_BOARDS / 2 + 1, 0);
  g_autofree char *compact = new_compact_pack (1000, PZ_MAX_FILE_SIZE / 1000 - 100);
  g_autoptr (GPtrArray) files = pz_files_new ();

  g_ptr_array_add (files, write_file ("first.json", half));
  g_ptr_array_add (files, write_file ("second.json", half));
  assert_refused (files, "at most 100000 boards");

  g_ptr_array_set_size (files, 0);
  g_ptr_array_add (files, write_file ("compact.json", compact));
  assert_refused (files, "would be larger");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/limits/the-measured-size-is-that-of-the-file",
                   test_the_measured_size_is_that_of_the_file);
  g_test_add_func ("/limits/duplicating-ends-at-what-can-be-saved",
                   test_duplicating_ends_at_what_can_be_saved);
  g_test_add_func ("/limits/no-edit-passes-the-limit", test_no_edit_passes_the_limit);
  g_test_add_func ("/limits/an-edit-of-many-boards-stops-at-the-limit",
                   test_an_edit_of_many_boards_stops_at_the_limit);
  g_test_add_func ("/limits/undo-forgets-its-oldest-steps", test_undo_forgets_its_oldest_steps);
  g_test_add_func ("/limits/what-could-not-be-saved-is-not-opened",
                   test_what_could_not_be_saved_is_not_opened);
  return run_tests_in_folder ();
}
