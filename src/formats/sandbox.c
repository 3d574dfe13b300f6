#define _XOPEN_SOURCE 700 /* NOLINT: for realpath() */

#include "formats/sandbox.h"

#include <gio/gunixmounts.h>
#include <stdlib.h>
#include <string.h>

static gboolean
is_sandboxed (void)
{
  return g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS);
}

gboolean
pz_portal_has (GFile *file)
{
  g_autoptr (GFile) portal = g_file_new_build_filename (g_get_user_runtime_dir (), "doc", NULL);
  g_autoptr (GFile) sandbox = g_file_new_for_path ("/run/flatpak/doc");

  return g_file_has_prefix (file, portal) || g_file_has_prefix (file, sandbox);
}

char *
pz_sandbox_name_among_aliases (GFile *file)
{
  g_autofree char *real = g_file_is_native (file) && (is_sandboxed () || pz_portal_has (file))
                              ? realpath (g_file_peek_path (file), NULL)
                              : NULL;

  return real != NULL ? g_path_get_basename (real) : NULL;
}

/* A tmpfs of the host, such as its /tmp, may have been granted. The sandbox's own are its root, the
 * empty parents of a granted folder, and what Flatpak keeps for it in the runtime folder. */
static gboolean
is_own_memory (GUnixMountEntry *mount)
{
  const char *root = g_unix_mount_get_root_path (mount);
  const char *options = g_unix_mount_get_options (mount);

  if (root == NULL || options == NULL || !g_str_equal (g_unix_mount_get_fs_type (mount), "tmpfs"))
    return FALSE;
  return g_str_equal (root, "/newroot") || strstr (root, "/.flatpak/") != NULL
         || (g_str_equal (root, "/") && strstr (options, "mode=755") != NULL);
}

gboolean
pz_sandbox_discards (const char *folder)
{
  g_autofree char *real = is_sandboxed () ? realpath (folder, NULL) : NULL;
  g_autoptr (GUnixMountEntry) mount = real != NULL ? g_unix_mount_for (real, NULL) : NULL;

  return mount != NULL && is_own_memory (mount);
}
