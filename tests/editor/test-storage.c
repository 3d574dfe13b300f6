#include "core/error.h"
#include "editor/files.h"
#include "editor/storage.h"
#include "editor/workspace.h"
#include "support/editing.h"
#include "support/folder.h"

static gboolean
shows (PzDocument *document, const char *expected)
{
  g_autofree char *rows = grid_to_text (&pz_akari_kind, pz_document_get_puzzle (document)->grid);

  return g_str_equal (rows, expected);
}

static void
assert_holds (GFile *file, const char *expected)
{
  g_autoptr (PzDocument) document = open_document (file);

  g_assert_true (shows (document, expected));
}

static void
note_error (PzStorage *storage, const GError *error, GError **slot)
{
  *slot = error != NULL ? g_error_copy (error) : NULL;
}

/* Returns the code of the error, or -1. @other is open too, and may be NULL. */
static int
save (PzDocument *document, PzDocument *other, GFile *target, gboolean overwrite)
{
  g_autoptr (PzStorage) storage = pz_storage_new (document);
  g_autoptr (GPtrArray) documents = g_ptr_array_new ();
  g_autoptr (GPtrArray) open_files = NULL;
  g_autoptr (GError) error = NULL;

  g_ptr_array_add (documents, document);
  g_ptr_array_add (documents, other != NULL ? other : document);
  open_files = pz_workspace_list_files (documents);
  g_signal_connect (storage, "saved", G_CALLBACK (note_error), &error);
  pz_storage_save (storage, target, overwrite, open_files);
  run_until (!pz_storage_is_saving (storage));
  return error != NULL ? error->code : -1;
}

/* Its file is known to be current once this returns. */
static PzStorage *
watch (PzDocument *document)
{
  PzStorage *storage = pz_storage_new (document);
  g_autoptr (GPtrArray) none = pz_files_new ();

  pz_storage_save (storage, pz_document_get_origin (document)->file, FALSE, none);
  run_until (!pz_storage_is_saving (storage));
  return storage;
}

static void
test_only_its_own_save_replaces_an_open_file (void)
{
  g_autoptr (GFile) foreign = write_file ("link.txt", "https://puzz.link/p?akari/3/3/j4j/");
  g_autoptr (GFile) theirs = write_akari_pack ("theirs.json", "..");
  g_autoptr (GFile) mine = write_file ("mine.json", NULL);
  g_autoptr (PzDocument) document = open_document (foreign);
  g_autoptr (PzDocument) other = open_document (theirs);

  g_assert_false (pz_document_get_origin (document)->in_place);
  draw_akari (document, "#.", NULL);
  g_assert_cmpint (save (document, other, foreign, FALSE), ==, PZ_ERROR_INVALID);
  g_assert_cmpint (save (document, other, theirs, FALSE), ==, PZ_ERROR_INVALID);
  g_assert_true (pz_document_is_modified (document));

  g_assert_cmpint (save (document, other, mine, FALSE), ==, -1);
  g_assert_false (pz_document_is_modified (document));
  g_assert_cmpint (save (document, other, mine, FALSE), ==, -1);
  g_assert_cmpint (save (document, other, foreign, TRUE), ==, PZ_ERROR_INVALID);
  assert_holds (mine, "#.");
  assert_holds (theirs, "..");
}

static void
test_a_changed_file_is_replaced_only_on_request (void)
{
  g_autoptr (GFile) file = write_akari_pack ("conflict.json", "..");
  g_autoptr (PzDocument) document = open_document (file);

  draw_akari (document, "#.", NULL);
  g_object_unref (write_akari_pack ("conflict.json", ".#"));
  g_assert_cmpint (save (document, NULL, file, FALSE), ==, G_IO_ERROR_WRONG_ETAG);
  assert_holds (file, ".#");
  g_assert_cmpint (save (document, NULL, file, TRUE), ==, -1);
  assert_holds (file, "#.");
}

static void
test_a_change_on_disk_is_loaded_once_it_can_be_read (void)
{
  g_autoptr (GFile) file = write_akari_pack ("quiet.json", "..");
  g_autoptr (PzDocument) document = open_document (file);
  g_autoptr (PzStorage) storage = watch (document);

  g_object_unref (write_file ("quiet.json", "{\"boards\": ["));
  run_until (pz_storage_is_outdated (storage));
  g_assert_true (shows (document, ".."));

  g_object_unref (write_akari_pack ("quiet.json", ".#"));
  run_until (shows (document, ".#"));
  g_assert_false (pz_storage_is_outdated (storage));
  g_assert_false (pz_document_is_modified (document));
}

static void
test_unsaved_work_outlives_a_reload (void)
{
  g_autoptr (GFile) file = write_akari_pack ("offer.json", "..");
  g_autoptr (PzDocument) document = open_document (file);
  g_autoptr (PzStorage) storage = watch (document);

  draw_akari (document, "#.", NULL);
  g_object_unref (write_akari_pack ("offer.json", ".#"));
  run_until (pz_storage_is_outdated (storage));
  g_assert_true (shows (document, "#."));

  pz_storage_reload (storage);
  run_until (!pz_storage_is_outdated (storage));
  g_assert_true (shows (document, ".#"));
  pz_document_undo (document);
  g_assert_true (shows (document, "#."));
  g_assert_true (pz_document_is_modified (document));
}

static PzValidation *
validate (GFile *file, const GPtrArray *documents, GPtrArray *names)
{
  g_autoptr (PzInput) input = pz_input_new ();
  g_autoptr (PzInput) unsaved = pz_workspace_list_unsaved (documents);

  pz_input_add_file (input, file, NULL, NULL);
  if (names != NULL)
    pz_workspace_use_unsaved (unsaved, input, names);
  return pz_validate (input, &(const PzParallelOptions){ .jobs = 1 }, NULL);
}

static void
test_an_entry_leads_to_the_board_that_was_judged (void)
{
  g_autoptr (GFile) file = write_akari_pack ("judged.json", ". 1.");
  g_autoptr (PzDocument) document = open_document (file);
  g_autoptr (PzDocument) viewer = pz_document_new ();
  g_autoptr (PzStorage) viewed = pz_storage_new (viewer);
  g_autoptr (GPtrArray) documents = g_ptr_array_new ();
  g_autoptr (PzValidation) old = NULL;
  g_autoptr (PzValidation) new = NULL;
  guint place;

  g_ptr_array_add (documents, document);
  old = validate (file, documents, NULL);
  g_object_unref (write_akari_pack ("judged.json", ". 0."));
  new = validate (file, documents, NULL);
  g_assert_nonnull (
      pz_workspace_find_entry (documents, NULL, pz_validation_entry (new, 0), &place));
  g_assert_null (pz_workspace_find_entry (documents, NULL, pz_validation_entry (new, 1), &place));

  pz_document_select (document, 1);
  draw_akari (document, "1..", NULL);
  g_assert_nonnull (
      pz_workspace_find_entry (documents, NULL, pz_validation_entry (old, 1), &place));
  g_assert_cmpuint (place, ==, 1);

  /* An old version stays on show, and is not a second writer of the file. */
  pz_document_select (viewer,
                      pz_workspace_load_entry (documents, viewer, pz_validation_entry (old, 1)));
  run_until (pz_storage_is_outdated (viewed));
  g_assert_true (shows (viewer, "1."));
  g_assert_false (pz_document_get_origin (viewer)->in_place);
}

static void
test_unsaved_fixes_stand_in_for_their_file (void)
{
  g_autoptr (GFile) file = write_akari_pack ("fixed.json", "0.");
  g_autoptr (PzDocument) document = open_document (file);
  g_autoptr (GPtrArray) documents = g_ptr_array_new ();
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (PzValidation) validation = NULL;

  g_ptr_array_add (documents, document);
  draw_akari (document, "1.", NULL);
  validation = validate (file, documents, names);
  g_assert_cmpuint (validation->approved, ==, 1);
  g_assert_cmpuint (names->len, ==, 1);
  g_assert_cmpstr (g_ptr_array_index (names, 0), ==, "fixed.json");
}

int
main (int argc, char **argv)
{
  g_setenv ("GIO_USE_VFS", "local", TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/storage/only-its-own-save-replaces-an-open-file",
                   test_only_its_own_save_replaces_an_open_file);
  g_test_add_func ("/storage/a-changed-file-is-replaced-only-on-request",
                   test_a_changed_file_is_replaced_only_on_request);
  g_test_add_func ("/storage/a-change-on-disk-is-loaded-once-it-can-be-read",
                   test_a_change_on_disk_is_loaded_once_it_can_be_read);
  g_test_add_func ("/storage/unsaved-work-outlives-a-reload", test_unsaved_work_outlives_a_reload);
  g_test_add_func ("/storage/an-entry-leads-to-the-board-that-was-judged",
                   test_an_entry_leads_to_the_board_that_was_judged);
  g_test_add_func ("/storage/unsaved-fixes-stand-in-for-their-file",
                   test_unsaved_fixes_stand_in_for_their_file);
  return run_tests_in_folder ();
}
