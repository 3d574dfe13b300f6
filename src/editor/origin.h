/* Where a pack came from, and so what Save may write, and how. */
#pragma once

#include "editor/read-note.h"

/* Reference-counted. Whoever makes or copies one may fill it in; once shared it never changes. It
 * owns its members. */
typedef struct
{
  GFile *file;        /* that was opened alone or saved to, and names the pack; may be NULL */
  char *etag;         /* of @file as it was then; may be NULL */
  gboolean in_place;  /* whether Save replaces @file, or must ask for another */
  GPtrArray *sources; /* GFile: others that boards were read from, never to be written over */
  PzReadNote *note;   /* on how it was read; may be NULL */

  /* Both are NULL unless Save keeps @file in a game's shape: its mapping as JSON, and its contents
   * when it was opened, in which the boards' ids find their levels. */
  char *mapping;
  GBytes *bytes;
} PzOrigin;

/* That of a pack which is in no file. */
PzOrigin *pz_origin_new (void);
PzOrigin *pz_origin_new_for_source (const PzSource *source);
PzOrigin *pz_origin_copy (const PzOrigin *origin);
PzOrigin *pz_origin_ref (const PzOrigin *origin);
void pz_origin_unref (PzOrigin *origin);

/* These change an origin that is not shared yet. @files is an array of GFile. */
void pz_origin_add_sources (PzOrigin *origin, const GPtrArray *files);
void pz_origin_set_note (PzOrigin *origin, const PzReadNote *note);
void pz_origin_set_saved (PzOrigin *origin, GFile *file, const char *etag);

static inline gboolean
pz_origin_is_pack_file (const PzOrigin *origin)
{
  return origin->in_place && origin->mapping == NULL;
}

gboolean pz_origin_saves_to (const PzOrigin *origin, GFile *file);

/* Appends each GFile that holds the pack or gave it boards. */
void pz_origin_list_files (const PzOrigin *origin, GPtrArray *files);

/* Blocks to save @pack in @target, and sets @etag to a new string or NULL. Unless @target is the
 * origin's own, it must not be one of @open_files. If it is, and has changed on disk, this fails
 * with G_IO_ERROR_WRONG_ETAG, unless @overwrite is set. */
gboolean pz_origin_save (const PzOrigin *origin, const PzPack *pack, GFile *target,
                         gboolean overwrite, const GPtrArray *open_files, char **etag,
                         GError **error);

/* As a draft keeps it. Reading blocks, to see whether the file can still be reached. The
 * @bytes of a game's file are kept apart from the keys; reading takes them, and they may be NULL.
 */
void pz_origin_write_keys (const PzOrigin *origin, GKeyFile *keys);
PzOrigin *pz_origin_read_keys (GKeyFile *keys, GBytes *bytes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzOrigin, pz_origin_unref)
