#include "support/folder.h"

#include <glib/gstdio.h>

#include "editor/files.h"
#include "editor/reading.h"
#include "formats/pack-writer.h"
#include "support/editing.h"

static char *folder;

GFile *
write_file (const char *name, const char *text)
{
  static guint64 seconds;
  g_autoptr (GFile) fresh = g_file_new_build_filename (folder, "fresh", NULL);
  GFile *file = g_file_new_build_filename (folder, name, NULL);

  if (text == NULL)
    return file;
  g_assert_true (g_file_set_contents_full (g_file_peek_path (fresh), text, -1,
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  g_assert_true (g_file_set_attribute_uint64 (fresh, G_FILE_ATTRIBUTE_TIME_MODIFIED, ++seconds,
                                              G_FILE_QUERY_INFO_NONE, NULL, NULL));
  g_assert_no_errno (g_rename (g_file_peek_path (fresh), g_file_peek_path (file)));
  return file;
}

GFile *
write_akari_pack (const char *name, const char *grids)
{
  g_autoptr (PzPack) pack = akari_pack_from_text (grids);
  g_autoptr (GBytes) json = pz_pack_write_json (pack, NULL);
  g_autofree char *text = g_strndup (g_bytes_get_data (json, NULL), g_bytes_get_size (json));

  return write_file (name, text);
}

PzDocument *
open_document (GFile *file)
{
  PzDocument *document = pz_document_new ();
  g_autoptr (GPtrArray) files = pz_files_new ();
  g_autoptr (PzReading) reading = NULL;

  g_ptr_array_add (files, g_object_ref (file));
  reading = pz_reading_new (files, NULL, NULL);
  g_assert_nonnull (reading->pack);
  pz_document_load (document, reading->pack, reading->origin, FALSE);
  return document;
}

int
run_tests_in_folder (void)
{
  g_autoptr (GDir) listing = NULL;
  const char *name;
  int status;

  folder = g_dir_make_tmp ("puzzlewright-XXXXXX", NULL);
  status = g_test_run ();
  listing = g_dir_open (folder, 0, NULL);
  while ((name = g_dir_read_name (listing)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      g_assert_no_errno (g_remove (path));
    }
  g_assert_no_errno (g_rmdir (folder));
  g_free (folder);
  return status;
}
