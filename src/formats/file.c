#include "formats/file.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <string.h>
#include <unistd.h>

#include "core/error.h"
#include "formats/file-limit.h"
#include "formats/sandbox.h"

#define FIRST_READ_SIZE ((gsize) 64 * 1024)

static GBytes *
refuse_size (GError **error)
{
  g_set_error (error, PZ_ERROR, PZ_ERROR_LIMIT, _ ("The file is larger than the limit of %u MiB"),
               PZ_MAX_FILE_MEBIBYTES);
  return NULL;
}

/* A pipe has no size to ask for, so it is read as far as one byte past the limit. */
static GBytes *
read_stream (GInputStream *stream, gsize expected, GCancellable *cancellable, GError **error)
{
  gsize room = MAX (expected + 1, FIRST_READ_SIZE);
  g_autofree char *data = NULL;
  gsize length = 0;

  while (length <= PZ_MAX_FILE_SIZE)
    {
      gsize count;

      data = g_realloc (data, room);
      if (!g_input_stream_read_all (stream, data + length, room - length, &count, cancellable,
                                    error))
        return NULL;
      length += count;
      if (length < room)
        return g_bytes_new_take (g_realloc (g_steal_pointer (&data), length + 1), length);
      room = MIN (room * 2, PZ_MAX_FILE_SIZE + 1);
    }
  return refuse_size (error);
}

/* GIO's own messages repeat the whole path, which the caller has already shown. */
static void
propagate_plainly (GError **error, const GError *cause)
{
  const char *message = cause->message;

  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    message = _ ("There is no such file or folder");
  else if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED))
    message = _ ("You have no permission to read it");
  g_set_error_literal (error, cause->domain, cause->code, message);
}

GBytes *
pz_file_load (GFile *file, char **etag, GCancellable *cancellable, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, &cause);
  g_autoptr (GFileInfo) info = NULL;
  GBytes *contents;
  guint64 size = 0;

  if (etag != NULL)
    *etag = NULL;
  if (stream == NULL)
    {
      propagate_plainly (error, cause);
      return NULL;
    }

  info = g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_SIZE "," G_FILE_ATTRIBUTE_ETAG_VALUE,
                            G_FILE_QUERY_INFO_NONE, cancellable, NULL);
  if (info != NULL)
    size = g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE);
  if (size > PZ_MAX_FILE_SIZE)
    return refuse_size (error);

  contents = read_stream (G_INPUT_STREAM (stream), size, cancellable, error);
  if (contents != NULL && info != NULL && etag != NULL)
    *etag = g_strdup (g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ETAG_VALUE));
  return contents;
}

GBytes *
pz_file_load_standard_input (GCancellable *cancellable, GError **error)
{
  g_autoptr (GInputStream) stream = g_unix_input_stream_new (STDIN_FILENO, FALSE);

  return read_stream (stream, 0, cancellable, error);
}

/* A broken link stays, to be reported. A link to a folder goes, because it can close a circle. */
static gboolean
is_worth_reading (GFileInfo *info)
{
  const char *name = g_file_info_get_name (info);
  const GFileType type = g_file_info_get_file_type (info);

  if (name[0] == '.' || g_str_has_suffix (name, "~") || type == G_FILE_TYPE_SPECIAL)
    return FALSE;
  return type != G_FILE_TYPE_DIRECTORY
         || !g_file_info_get_attribute_boolean (info, G_FILE_ATTRIBUTE_STANDARD_IS_SYMLINK);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

GPtrArray *
pz_file_list (GFile *folder, GCancellable *cancellable, GError **error)
{
  static const char attributes[] = G_FILE_ATTRIBUTE_STANDARD_NAME
      "," G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_STANDARD_IS_SYMLINK;
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GFileEnumerator) children =
      g_file_enumerate_children (folder, attributes, G_FILE_QUERY_INFO_NONE, cancellable, &cause);
  GPtrArray *files;
  GFileInfo *info;

  while (children != NULL && g_file_enumerator_iterate (children, &info, NULL, cancellable, &cause)
         && info != NULL)
    if (is_worth_reading (info))
      g_ptr_array_add (names, g_strdup (g_file_info_get_name (info)));
  if (cause != NULL)
    {
      propagate_plainly (error, cause);
      return NULL;
    }

  g_ptr_array_sort (names, compare_names);
  files = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint i = 0; i < names->len; i++)
    g_ptr_array_add (files, g_file_get_child (folder, g_ptr_array_index (names, i)));
  return files;
}

/* Through the portal, only name, time and contents can tell. NULL elsewhere. */
static char *
identify_by_contents (GFile *file, GFileInfo *info)
{
  g_autofree char *name = pz_sandbox_name_among_aliases (file);
  g_autoptr (GBytes) contents = name != NULL ? pz_file_load (file, NULL, NULL, NULL) : NULL;
  g_autofree char *digest = NULL;

  if (contents == NULL)
    return NULL;
  digest = g_compute_checksum_for_bytes (G_CHECKSUM_SHA1, contents);
  return g_strjoin (" ", digest, name, g_file_info_get_etag (info), NULL);
}

char *
pz_file_identity (GFile *file)
{
  g_autoptr (GFileInfo) info = g_file_query_info (
      file,
      G_FILE_ATTRIBUTE_ID_FILE "," G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_ETAG_VALUE,
      G_FILE_QUERY_INFO_NONE, NULL, NULL);
  char *identity = NULL;

  if (info != NULL && g_file_info_get_file_type (info) == G_FILE_TYPE_REGULAR)
    identity = identify_by_contents (file, info);
  if (info != NULL && identity == NULL)
    identity = g_file_info_get_attribute_as_string (info, G_FILE_ATTRIBUTE_ID_FILE);
  return identity != NULL ? identity : g_file_get_uri (file);
}
