#include "editor/draft-store.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "formats/file.h"
#include "formats/pack-size.h"
#include "formats/pack-writer.h"
#include "formats/read.h"

#define PRIVATE_FOLDER 0700

static const char pack_name[] = "pack.json";
static const char origin_name[] = "origin.ini";
static const char source_name[] = "source"; /* a game's file, as it was opened */

struct PzDraftFolder
{
  char *path;
  int lock; /* the open folder, or -1 */
  GMutex writing;
  guint serial;
  GBytes *source; /* that is stored; may be NULL */
};

static char *
get_drafts_path (void)
{
  return g_build_filename (g_get_user_state_dir (), "puzzlewright", "drafts", NULL);
}

static PzDraftFolder *
folder_called (const char *name)
{
  PzDraftFolder *folder = g_atomic_rc_box_new (PzDraftFolder);
  g_autofree char *drafts = get_drafts_path ();

  *folder = (PzDraftFolder){ g_build_filename (drafts, name, NULL), -1 };
  g_mutex_init (&folder->writing);
  return folder;
}

PzDraftFolder *
pz_draft_folder_new (void)
{
  g_autofree char *name = g_uuid_string_random ();

  return folder_called (name);
}

PzDraftFolder *
pz_draft_folder_ref (PzDraftFolder *folder)
{
  return g_atomic_rc_box_acquire (folder);
}

static void
unlock (PzDraftFolder *folder)
{
  if (folder->lock >= 0)
    g_close (folder->lock, NULL);
  folder->lock = -1;
}

static void
clear_folder (gpointer folder)
{
  unlock (folder);
  g_clear_pointer (&((PzDraftFolder *) folder)->source, g_bytes_unref);
  g_mutex_clear (&((PzDraftFolder *) folder)->writing);
  g_free (((PzDraftFolder *) folder)->path);
}

void
pz_draft_folder_unref (PzDraftFolder *folder)
{
  g_atomic_rc_box_release_full (folder, clear_folder);
}

/* Fails only if another holds the lock: on a disk without locks, a draft is still worth keeping. */
static gboolean
lock (PzDraftFolder *folder)
{
  if (folder->lock < 0)
    folder->lock = g_open (folder->path, O_RDONLY | O_CLOEXEC, 0);
  return flock (folder->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

static void
remove_folder (PzDraftFolder *folder)
{
  g_autoptr (GDir) listing = g_dir_open (folder->path, 0, NULL);
  const char *name;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder->path, name, NULL);

      g_remove (path);
    }
  g_rmdir (folder->path);
  g_clear_pointer (&folder->source, g_bytes_unref);
  unlock (folder);
}

static gboolean
store_source (PzDraftFolder *folder, GBytes *source, GError **error)
{
  g_autoptr (GFile) file = g_file_new_build_filename (folder->path, source_name, NULL);

  if (source == NULL || source == folder->source)
    return TRUE;
  if (!pz_file_replace (file, source, NULL, NULL, NULL, error))
    return FALSE;
  g_clear_pointer (&folder->source, g_bytes_unref);
  folder->source = g_bytes_ref (source);
  return TRUE;
}

static gboolean
store_origin (const PzDraftContent *content, GError **error)
{
  g_autoptr (GKeyFile) origin = g_key_file_new ();
  g_autofree char *path = g_build_filename (content->folder->path, origin_name, NULL);

  pz_origin_write_keys (content->origin, origin);
  return store_source (content->folder, content->origin->bytes, error)
         && g_key_file_save_to_file (origin, path, error);
}

gboolean
pz_draft_store (const PzDraftContent *content, GError **error)
{
  g_autoptr (GFile) file = g_file_new_build_filename (content->folder->path, pack_name, NULL);
  g_autoptr (GMutexLocker) turn = g_mutex_locker_new (&content->folder->writing);
  g_autoptr (GBytes) json = NULL;

  if (content->serial < content->folder->serial)
    return TRUE;
  content->folder->serial = content->serial;
  if (content->pack == NULL)
    {
      remove_folder (content->folder);
      return TRUE;
    }

  json = pz_pack_write_json (content->pack, error);
  /* A folder that could not be made shows in the writes, with its cause. */
  g_mkdir_with_parents (content->folder->path, PRIVATE_FOLDER);
  lock (content->folder);
  return json != NULL && pz_file_replace (file, json, NULL, NULL, NULL, error)
         && store_origin (content, error);
}

static PzPack *
load_pack (const PzDraftFolder *folder)
{
  g_autoptr (GFile) file = g_file_new_build_filename (folder->path, pack_name, NULL);
  g_autoptr (GBytes) json = g_file_load_bytes (file, NULL, NULL, NULL);
  g_autoptr (GPtrArray) problems = pz_problems_new ();
  PzPack *pack = json != NULL ? pz_read_bytes (json, pack_name, NULL, problems) : NULL;

  /* Measured here, the first edit need not wait for it. */
  if (pack != NULL)
    pz_pack_saved_size (pack);
  return pack;
}

static void
load_origin (PzDraftContent *content)
{
  g_autoptr (GKeyFile) origin = g_key_file_new ();
  g_autofree char *path = g_build_filename (content->folder->path, origin_name, NULL);
  g_autoptr (GFile) source = g_file_new_build_filename (content->folder->path, source_name, NULL);

  g_key_file_load_from_file (origin, path, G_KEY_FILE_NONE, NULL);
  content->origin = pz_origin_read_keys (origin, g_file_load_bytes (source, NULL, NULL, NULL));
}

GPtrArray *
pz_draft_find_orphans (void)
{
  GPtrArray *orphans = g_ptr_array_new_with_free_func ((GDestroyNotify) pz_draft_content_free);
  g_autofree char *drafts = get_drafts_path ();
  g_autoptr (GDir) listing = g_dir_open (drafts, 0, NULL);
  const char *name;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    {
      PzDraftContent *content = g_new0 (PzDraftContent, 1);

      /* One that cannot be read, perhaps from a later release, stays on the disk. */
      content->folder = folder_called (name);
      content->pack = lock (content->folder) ? load_pack (content->folder) : NULL;
      load_origin (content);
      if (content->pack != NULL)
        g_ptr_array_add (orphans, content);
      else
        pz_draft_content_free (content);
    }
  return orphans;
}

void
pz_draft_content_free (PzDraftContent *content)
{
  pz_draft_folder_unref (content->folder);
  g_clear_pointer (&content->pack, pz_pack_unref);
  g_clear_pointer (&content->origin, pz_origin_unref);
  g_free (content);
}
