#include <glib/gstdio.h>

#include "editor/draft.h"
#include "editor/files.h"
#include "support/editing.h"

static guint
count_drafts (void)
{
  g_autofree char *path = g_build_filename (g_get_user_state_dir (), "puzzlewright/drafts", NULL);
  g_autoptr (GDir) listing = g_dir_open (path, 0, NULL);
  const char *name;
  guint count = 0;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    {
      g_autofree char *written_last = g_build_filename (path, name, "origin.ini", NULL);

      count += g_file_test (written_last, G_FILE_TEST_EXISTS);
    }
  return count;
}

static guint
count_orphans (void)
{
  g_autoptr (GPtrArray) orphans = pz_draft_find_orphans ();

  return orphans->len;
}

/* Fails unless the test has left no draft behind. */
static void
remove_drafts_folder (void)
{
  g_autofree char *own = g_build_filename (g_get_user_state_dir (), "puzzlewright", NULL);
  g_autofree char *drafts = g_build_filename (own, "drafts", NULL);

  g_assert_no_errno (g_rmdir (drafts));
  g_assert_no_errno (g_rmdir (own));
}

/* A worker may hold the lock for a moment after its window has gone. */
static GPtrArray *
wait_for_orphans (void)
{
  while (count_orphans () == 0)
    g_thread_yield ();
  return pz_draft_find_orphans ();
}

/* Lets go of it as a crash would, once it is not writing. */
static void
abandon (PzDraft *draft)
{
  g_object_add_weak_pointer (G_OBJECT (draft), (gpointer *) &draft);
  g_object_unref (draft);
  run_until (draft == NULL);
}

static void
test_unsaved_work_comes_back (void)
{
  g_autoptr (PzPack) pack = akari_pack_from_text ("...");
  g_autoptr (GFile) file = g_file_new_for_path ("/world 1.json");
  g_autoptr (GPtrArray) sources = pz_files_new ();
  g_autoptr (PzOrigin) origin = pz_origin_new ();
  g_autoptr (PzDocument) before = pz_document_new ();
  g_autoptr (PzDocument) after = pz_document_new ();
  PzDraft *draft = pz_draft_new (before);
  g_autoptr (GPtrArray) orphans = NULL;

  pz_origin_set_saved (origin, file, "1:2");
  g_ptr_array_add (sources, g_file_new_for_path ("/game/old;levels.txt"));
  pz_document_load (before, pack, origin, FALSE);
  pz_document_add_sources (before, sources);
  draw_akari (before, ".2.", NULL);
  run_until (count_drafts () == 1);
  g_assert_cmpuint (count_orphans (), ==, 0);
  abandon (draft);

  orphans = wait_for_orphans ();
  draft = pz_draft_new (after);
  pz_draft_resume (draft, g_ptr_array_index (orphans, 0));
  g_assert_true (pz_puzzle_equal (pz_document_get_puzzle (after), pz_document_get_puzzle (before)));
  g_assert_true (pz_document_is_modified (after));
  g_assert_true (pz_origin_saves_to (pz_document_get_origin (after), file));
  g_assert_true (pz_files_contain (pz_document_get_origin (after)->sources, sources->pdata[0]));
  g_assert_cmpstr (pz_document_get_origin (after)->etag, ==, "1:2");

  pz_draft_discard (draft);
  abandon (draft);
  remove_drafts_folder ();
}

static void
test_each_window_has_its_own_until_it_saves (void)
{
  g_autoptr (PzDocument) first = document_from_text ("...");
  g_autoptr (PzDocument) second = document_from_text ("...");
  PzDraft *drafts[] = { pz_draft_new (first), pz_draft_new (second) };
  g_autoptr (GPtrArray) orphans = NULL;
  const PzDraftContent *left;

  draw_akari (first, "#..", NULL);
  draw_akari (second, "#..", NULL);
  run_until (count_drafts () == 2);

  pz_document_mark_saved (first, pz_document_get_pack (first), NULL);
  abandon (drafts[0]);
  abandon (drafts[1]);
  orphans = wait_for_orphans ();
  g_assert_cmpuint (orphans->len, ==, 1);

  left = g_ptr_array_index (orphans, 0);
  pz_draft_store (&(const PzDraftContent){ .folder = left->folder }, NULL);
  remove_drafts_folder ();
}

static gboolean
fails (PzDraft *draft)
{
  g_autofree char *failure = NULL;

  g_object_get (draft, "failure", &failure, NULL);
  return failure != NULL && strstr (failure, "pack.json") != NULL;
}

static void
test_a_draft_that_fails_says_so_until_it_works (void)
{
  g_autofree char *in_the_way = g_build_filename (g_get_user_state_dir (), "puzzlewright", NULL);
  g_autoptr (PzDocument) document = document_from_text ("...");
  PzDraft *draft = pz_draft_new (document);

  g_assert_true (g_file_set_contents (in_the_way, "", 0, NULL));
  draw_akari (document, "#..", NULL);
  run_until (fails (draft));
  g_assert_no_errno (g_remove (in_the_way));
  run_until (!fails (draft));
  g_assert_cmpuint (count_drafts (), ==, 1);

  pz_draft_discard (draft);
  abandon (draft);
  remove_drafts_folder ();
}

static void
test_a_flush_does_not_wait_for_the_timer (void)
{
  g_autoptr (PzDocument) document = document_from_text ("...");
  PzDraft *draft = pz_draft_new (document);

  draw_akari (document, "#..", NULL);
  pz_draft_flush (draft);
  g_assert_cmpuint (count_drafts (), ==, 1);

  pz_draft_discard (draft);
  abandon (draft);
  remove_drafts_folder ();
}

static void
test_a_file_whose_grant_has_ended_is_asked_for_again (void)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autoptr (PzOrigin) origin = NULL;

  g_key_file_set_string (keys, "Origin", "uri", "file:///run/user/1000/doc/1a2b3c4d/world.json");
  origin = pz_origin_read_keys (keys, NULL);
  g_assert_nonnull (origin->file);
  g_assert_false (origin->in_place);
}

int
main (int argc, char **argv)
{
  /* G_TEST_OPTION_ISOLATE_DIRS would do this, but it leaks. */
  g_autofree char *state = g_dir_make_tmp ("puzzlewright-XXXXXX", NULL);
  int status;

  g_setenv ("XDG_STATE_HOME", state, TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/draft/unsaved-work-comes-back", test_unsaved_work_comes_back);
  g_test_add_func ("/draft/each-window-has-its-own-until-it-saves",
                   test_each_window_has_its_own_until_it_saves);
  g_test_add_func ("/draft/a-draft-that-fails-says-so-until-it-works",
                   test_a_draft_that_fails_says_so_until_it_works);
  g_test_add_func ("/draft/a-flush-does-not-wait-for-the-timer",
                   test_a_flush_does_not_wait_for_the_timer);
  g_test_add_func ("/draft/a-file-whose-grant-has-ended-is-asked-for-again",
                   test_a_file_whose_grant_has_ended_is_asked_for_again);
  status = g_test_run ();
  g_assert_no_errno (g_rmdir (state));
  return status;
}
