#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>
#include <utime.h>

#include "core/error.h"
#include "formats/file.h"
#include "formats/read.h"
#include "support/share.h"

/* Each test starts in an empty folder. G_TEST_OPTION_ISOLATE_DIRS would do, but it leaks. */
typedef struct
{
  char *folder;
} Scratch;

static void
enter_scratch (Scratch *scratch, gconstpointer unused)
{
  scratch->folder = g_dir_make_tmp (NULL, NULL);
  g_assert_no_errno (g_chdir (scratch->folder));
}

static void
remove_scratch (Scratch *scratch, gconstpointer unused)
{
  g_autoptr (GDir) listing = g_dir_open (".", 0, NULL);

  for (const char *name; (name = g_dir_read_name (listing)) != NULL;)
    g_assert_no_errno (g_unlink (name));
  g_assert_no_errno (g_rmdir (scratch->folder));
  g_free (scratch->folder);
}

static gboolean
replace (GFile *file, const char *text, const char *etag, char **new_etag, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return pz_file_replace (file, bytes, etag, new_etag, NULL, error);
}

static GFile *
make_file (const char *name)
{
  GFile *file = g_file_new_for_path (name);

  g_assert_true (replace (file, "old", NULL, NULL, NULL));
  return file;
}

static GFile *
make_link (const char *name, const char *target)
{
  GFile *link = g_file_new_for_path (name);

  g_assert_true (g_file_make_symbolic_link (link, target, NULL, NULL));
  return link;
}

static void
assert_contents (GFile *file, const char *text)
{
  g_autoptr (GBytes) bytes = pz_file_load (file, NULL, NULL, NULL);
  g_autofree char *contents = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  g_assert_cmpstr (contents, ==, text);
}

static void
test_keeps_links_and_permissions (Scratch *scratch, gconstpointer unused)
{
  g_autoptr (GFile) file = make_file ("pack");
  g_autoptr (GFile) link = make_link ("link", "pack");
  GStatBuf status;

  g_assert_no_errno (g_chmod (g_file_peek_path (file), 0662));
  g_assert_true (replace (link, "new", NULL, NULL, NULL));
  assert_contents (file, "new");
  g_assert_true (g_file_test (g_file_peek_path (link), G_FILE_TEST_IS_SYMLINK));
  g_assert_no_errno (g_stat (g_file_peek_path (file), &status));
  g_assert_cmpuint (status.st_mode & 0777, ==, 0662);
}

static void
test_follows_link_to_new_file (Scratch *scratch, gconstpointer unused)
{
  g_autoptr (GFile) file = g_file_new_for_path ("pack");
  g_autoptr (GFile) link = make_link ("link", "pack");
  g_autofree char *by_link = NULL;
  g_autofree char *by_name = NULL;

  g_assert_true (replace (link, "new", NULL, NULL, NULL));
  assert_contents (file, "new");
  by_link = pz_file_identity (link);
  by_name = pz_file_identity (file);
  g_assert_cmpstr (by_link, ==, by_name);
}

static void
test_notices_change_on_disk (Scratch *scratch, gconstpointer unused)
{
  g_autoptr (GFile) file = make_file ("pack");
  g_autofree char *loaded = NULL;
  g_autofree char *saved = NULL;
  g_autoptr (GBytes) bytes = pz_file_load (file, &loaded, NULL, NULL);
  g_autoptr (GError) error = NULL;
  struct utimbuf long_ago = { 0 };

  g_assert_nonnull (bytes);
  g_assert_true (replace (file, "first", loaded, &saved, NULL));
  g_assert_no_errno (g_utime (g_file_peek_path (file), &long_ago));
  g_assert_false (replace (file, "second", saved, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  assert_contents (file, "first");

  g_assert_true (g_file_delete (file, NULL, NULL));
  g_assert_true (replace (file, "third", saved, NULL, NULL));
}

static void
test_share_is_replaced_whole (Scratch *scratch, gconstpointer unused)
{
  g_autoptr (GFile) file = make_file ("pack");
  g_autoptr (GFile) link = make_link ("link", "pack");
  g_autoptr (GFile) shared = share_file_new ("link", strlen ("fits"));
  g_autoptr (GDir) listing = NULL;
  g_autoptr (GError) error = NULL;
  GStatBuf status;

  g_assert_no_errno (g_chmod ("pack", 0640));
  g_assert_false (replace (shared, "does not fit", NULL, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE);
  assert_contents (file, "old");

  g_assert_true (replace (shared, "fits", NULL, NULL, NULL));
  assert_contents (file, "fits");
  assert_contents (link, "fits");
  g_assert_no_errno (g_stat ("pack", &status));
  g_assert_cmpuint (status.st_mode & 0777, ==, 0640);
  listing = g_dir_open (".", 0, NULL);
  for (const char *name; (name = g_dir_read_name (listing)) != NULL;)
    g_assert_cmpint (name[0], !=, '.');
}

static void
test_size_limit (Scratch *scratch, gconstpointer unused)
{
  g_autoptr (GFile) file = make_file ("pack");
  g_autoptr (GBytes) largest = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (truncate (g_file_peek_path (file), PZ_MAX_FILE_SIZE));
  largest = pz_file_load (file, NULL, NULL, NULL);
  g_assert_cmpuint (g_bytes_get_size (largest), ==, PZ_MAX_FILE_SIZE);

  g_assert_no_errno (truncate (g_file_peek_path (file), PZ_MAX_FILE_SIZE + 1));
  g_assert_null (pz_file_load (file, NULL, NULL, &error));
  g_assert_error (error, PZ_ERROR, PZ_ERROR_LIMIT);
}

static void
test_lists_in_order (Scratch *scratch, gconstpointer unused)
{
  static const char *const names[] = { "b", ".hidden", "é", "a~", "C", "a" };
  g_autoptr (GFile) folder = g_file_new_for_path (".");
  g_autoptr (GString) listed = g_string_new (NULL);
  g_autoptr (GPtrArray) files = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    g_object_unref (make_file (names[i]));
  g_object_unref (make_link ("circle", "."));

  files = pz_file_list (folder, NULL, NULL);
  for (guint i = 0; i < files->len; i++)
    {
      g_autofree char *name = g_file_get_basename (g_ptr_array_index (files, i));

      g_string_append (listed, name);
    }
  g_assert_cmpstr (listed->str, ==, "Cabé");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_setenv ("GIO_USE_VFS", "local", TRUE);
  g_test_add ("/file/keeps-links-and-permissions", Scratch, NULL, enter_scratch,
              test_keeps_links_and_permissions, remove_scratch);
  g_test_add ("/file/follows-link-to-new-file", Scratch, NULL, enter_scratch,
              test_follows_link_to_new_file, remove_scratch);
  g_test_add ("/file/notices-change-on-disk", Scratch, NULL, enter_scratch,
              test_notices_change_on_disk, remove_scratch);
  g_test_add ("/file/share-is-replaced-whole", Scratch, NULL, enter_scratch,
              test_share_is_replaced_whole, remove_scratch);
  g_test_add ("/file/size-limit", Scratch, NULL, enter_scratch, test_size_limit, remove_scratch);
  g_test_add ("/file/lists-in-order", Scratch, NULL, enter_scratch, test_lists_in_order,
              remove_scratch);
  return g_test_run ();
}
