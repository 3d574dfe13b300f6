/* g_file_replace() overwrites in place where there are links or the folder is read-only, and
 * g_file_set_contents() loses links and permissions. So a local file is replaced here. */
#include "formats/file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "formats/sandbox.h"

#define MOST_LINKS 40
#define NEW_FILE_MODE 0666
#define PERMISSION_BITS 0777
#define ACL_ATTRIBUTE "system.posix_acl_access"
#define LONGEST_ACL 65536

/* One of the two. */
typedef struct
{
  GBytes *bytes;
  const PzSpool *spool;
} Contents;

/* The functions that return an int give 0, or the errno of what failed. */
static int
write_all (int descriptor, Contents contents)
{
  if (contents.spool != NULL)
    return pz_spool_write (contents.spool, descriptor);
  return pz_write_all (descriptor, g_bytes_get_data (contents.bytes, NULL),
                       g_bytes_get_size (contents.bytes));
}

static int
close_after (int descriptor, int failure)
{
  return close (descriptor) != 0 && failure == 0 ? errno : failure;
}

static int
write_device (const char *path, Contents contents)
{
  const int descriptor = g_open (path, O_WRONLY | O_CLOEXEC | O_NOCTTY, 0);

  return descriptor < 0 ? errno : close_after (descriptor, write_all (descriptor, contents));
}

/* Unlike realpath(), it follows a link to a file that does not exist yet. */
static char *
follow_links (const char *start)
{
  char *path = g_strdup (start);

  for (guint links = 0; links < MOST_LINKS; links++)
    {
      g_autofree char *target = g_file_read_link (path, NULL);
      g_autofree char *folder = g_path_get_dirname (path);

      if (target == NULL)
        break;
      g_free (path);
      path = g_path_is_absolute (target) ? g_steal_pointer (&target)
                                         : g_build_filename (folder, target, NULL);
    }
  return path;
}

/* Under an ACL the group's bits are its mask, which the whole group must not get. Some file
 * systems, the document portal's among them, allow none of these calls; the contents matter more.
 */
static int
create_like (char *template, const char *path, const GStatBuf *old)
{
  g_autofree char *acl = g_malloc (LONGEST_ACL);
  const gssize acl_size = getxattr (path, ACL_ATTRIBUTE, acl, LONGEST_ACL);
  const mode_t mode = old->st_mode & PERMISSION_BITS & ~(acl_size > 0 ? S_IRWXG : 0);
  const int descriptor = g_mkstemp_full (template, O_WRONLY | O_CLOEXEC, (int) mode);

  if (descriptor < 0)
    return descriptor;

  /* The folder may have handed down an ACL that the old file did not have. */
  fremovexattr (descriptor, ACL_ATTRIBUTE);
  if (fchown (descriptor, old->st_uid, old->st_gid) != 0
      && fchown (descriptor, (uid_t) -1, old->st_gid) != 0)
    g_debug ("The group could not be kept: %s", g_strerror (errno));
  if (fchmod (descriptor, mode) != 0
      || (acl_size > 0 && fsetxattr (descriptor, ACL_ATTRIBUTE, acl, acl_size, 0) != 0))
    g_debug ("The permissions could not be kept: %s", g_strerror (errno));
  return descriptor;
}

/* The document portal, too, lets a file be made beside the granted one and renamed over it. */
static int
write_and_rename (const char *path, const GStatBuf *old, Contents contents)
{
  g_autofree char *target = follow_links (path);
  g_autofree char *folder = g_path_get_dirname (target);
  g_autofree char *temporary = g_build_filename (folder, ".puzzlewright-XXXXXX", NULL);
  const int descriptor = old != NULL
                             ? create_like (temporary, target, old)
                             : g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, NEW_FILE_MODE);
  int failure;

  if (descriptor < 0)
    return errno;

  failure = write_all (descriptor, contents);
  if (failure == 0 && g_fsync (descriptor) != 0 && errno != EINVAL && errno != ENOSYS)
    failure = errno;
  failure = close_after (descriptor, failure);
  if (failure == 0 && g_rename (temporary, target) != 0)
    failure = errno;
  if (failure != 0)
    g_unlink (temporary);
  return failure;
}

static gboolean
is_standard_output (const GStatBuf *status)
{
  GStatBuf output;

  return fstat (STDOUT_FILENO, &output) == 0 && output.st_dev == status->st_dev
         && output.st_ino == status->st_ino;
}

static int
replace_path (const char *path, Contents contents)
{
  GStatBuf old;

  if (g_stat (path, &old) != 0)
    return errno == ENOENT ? write_and_rename (path, NULL, contents) : errno;
  if (is_standard_output (&old))
    return write_all (STDOUT_FILENO, contents);
  if (!S_ISREG (old.st_mode))
    return write_device (path, contents);
  /* A rename would succeed on a file that was made read-only to protect it. */
  if (g_access (path, W_OK) != 0)
    return errno;
  return write_and_rename (path, &old, contents);
}

static char *
query_etag (GFile *file)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_ETAG_VALUE, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  return info != NULL
             ? g_strdup (g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ETAG_VALUE))
             : NULL;
}

static gboolean
fail (GFile *file, GIOErrorEnum code, const char *cause, GError **error)
{
  g_autofree char *name = g_file_get_parse_name (file);

  /* Translators: a file's name, and the reason. */
  g_set_error (error, G_IO_ERROR, code, _ ("Could not write “%s”: %s"), name, cause);
  return FALSE;
}

/* A device or a pipe is no file to be lost. */
static gboolean
would_vanish (const char *path)
{
  g_autofree char *target = follow_links (path);
  g_autofree char *folder = g_path_get_dirname (target);
  GStatBuf old;

  return (g_stat (path, &old) != 0 || (S_ISREG (old.st_mode) && !is_standard_output (&old)))
         && pz_sandbox_discards (folder);
}

static gboolean
replace_local (GFile *file, Contents contents, GError **error)
{
  int failure;

  if (would_vanish (g_file_peek_path (file)))
    return fail (file, G_IO_ERROR_PERMISSION_DENIED,
                 _ ("The folder is outside what the Flatpak may use, so the file would be lost. "
                    "Grant it with “flatpak run --filesystem=FOLDER”"),
                 error);

  failure = replace_path (g_file_peek_path (file), contents);
  return failure == 0 || fail (file, g_io_error_from_errno (failure), g_strerror (failure), error);
}

/* A new file beside the one that @file is, or links to, which is put in @target. */
static GFile *
find_sibling (GFile *file, GFile **target, GCancellable *cancellable)
{
  g_autofree char *name = g_strdup_printf (".puzzlewright-%08x", g_random_int ());
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_SYMLINK_TARGET,
                         G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, cancellable, NULL);
  const char *link =
      info != NULL
          ? g_file_info_get_attribute_byte_string (info, G_FILE_ATTRIBUTE_STANDARD_SYMLINK_TARGET)
          : NULL;
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autoptr (GFile) target_folder = NULL;

  *target = link != NULL && folder != NULL ? g_file_resolve_relative_path (folder, link)
                                           : g_object_ref (file);
  target_folder = g_file_get_parent (*target);
  return g_file_get_child (target_folder != NULL ? target_folder : *target, name);
}

/* After a failed write, g_file_replace_contents() closes its stream as if all were well, and GVfs
 * then puts the part in place of the old file. So it only ever writes a sibling. */
static gboolean
replace_on_share (GFile *file, GBytes *contents, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFile) target = NULL;
  g_autoptr (GFile) sibling = find_sibling (file, &target, cancellable);
  g_autoptr (GFileInfo) old = g_file_query_info (target, G_FILE_ATTRIBUTE_UNIX_MODE,
                                                 G_FILE_QUERY_INFO_NONE, cancellable, NULL);
  g_autoptr (GError) cause = NULL;
  const gboolean written = g_file_replace_contents (sibling, g_bytes_get_data (contents, NULL),
                                                    g_bytes_get_size (contents), NULL, FALSE,
                                                    G_FILE_CREATE_NONE, NULL, cancellable, &cause);

  if (written && old != NULL)
    g_file_set_attributes_from_info (sibling, old, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  if (written
      && g_file_move (sibling, target, G_FILE_COPY_OVERWRITE | G_FILE_COPY_NO_FALLBACK_FOR_MOVE,
                      NULL, NULL, NULL, &cause))
    return TRUE;

  /* A share may delete the old file before it renames, and then the sibling is the only copy. */
  if (!written || old == NULL || g_file_query_exists (target, NULL))
    g_file_delete (sibling, NULL, NULL);
  return fail (file, cause->domain == G_IO_ERROR ? cause->code : G_IO_ERROR_FAILED, cause->message,
               error);
}

gboolean
pz_file_replace_from_spool (GFile *file, const PzSpool *spool, GError **error)
{
  return replace_local (file, (Contents){ .spool = spool }, error);
}

gboolean
pz_file_replace (GFile *file, GBytes *contents, const char *expected_etag, char **new_etag,
                 GCancellable *cancellable, GError **error)
{
  g_autofree char *etag = expected_etag != NULL ? query_etag (file) : NULL;

  if (new_etag != NULL)
    *new_etag = NULL;
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  if (etag != NULL && g_strcmp0 (etag, expected_etag) != 0)
    return fail (file, G_IO_ERROR_WRONG_ETAG, _ ("Another program has changed it"), error);

  if (g_file_is_native (file) ? !replace_local (file, (Contents){ .bytes = contents }, error)
                              : !replace_on_share (file, contents, cancellable, error))
    return FALSE;
  if (new_etag != NULL)
    *new_etag = query_etag (file);
  return TRUE;
}
