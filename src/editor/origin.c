#include "editor/origin.h"

#include "batch/export-files.h"
#include "core/text.h"
#include "editor/files.h"
#include "formats/file.h"
#include "formats/game/mapping-json.h"
#include "formats/game/write.h"
#include "formats/pack-writer.h"

static const char group[] = "Origin";

PzOrigin *
pz_origin_new (void)
{
  PzOrigin *origin = g_atomic_rc_box_new0 (PzOrigin);

  origin->sources = pz_files_new ();
  return origin;
}

PzOrigin *
pz_origin_new_for_source (const PzSource *source)
{
  PzOrigin *origin = pz_origin_new ();

  g_set_object (&origin->file, source->file);
  origin->etag = g_strdup (source->etag);
  origin->note = pz_read_note_new_for_source (source);
  if (source->file != NULL && source->info.mapping != NULL)
    {
      origin->mapping = pz_mapping_to_json (source->info.mapping);
      origin->bytes = g_bytes_ref (source->info.bytes);
    }
  /* For a file whose shape it cannot keep, Save asks for a new one. */
  origin->in_place =
      origin->mapping != NULL
      || (source->file != NULL && source->info.format == &pz_json_format && !source->pack->bare);
  return origin;
}

PzOrigin *
pz_origin_copy (const PzOrigin *origin)
{
  PzOrigin *copy = g_atomic_rc_box_dup (sizeof *origin, (PzOrigin *) origin);

  copy->file = origin->file != NULL ? g_object_ref (origin->file) : NULL;
  copy->etag = g_strdup (origin->etag);
  copy->sources = g_ptr_array_copy (origin->sources, pz_file_share, NULL);
  copy->note = origin->note != NULL ? pz_read_note_ref (origin->note) : NULL;
  copy->mapping = g_strdup (origin->mapping);
  copy->bytes = origin->bytes != NULL ? g_bytes_ref (origin->bytes) : NULL;
  return copy;
}

PzOrigin *
pz_origin_ref (const PzOrigin *origin)
{
  return g_atomic_rc_box_acquire ((PzOrigin *) origin);
}

static void
forget_shape (PzOrigin *origin)
{
  g_clear_pointer (&origin->mapping, g_free);
  g_clear_pointer (&origin->bytes, g_bytes_unref);
}

static void
clear_origin (gpointer data)
{
  PzOrigin *origin = data;

  g_clear_object (&origin->file);
  g_free (origin->etag);
  g_ptr_array_unref (origin->sources);
  g_clear_pointer (&origin->note, pz_read_note_unref);
  forget_shape (origin);
}

void
pz_origin_unref (PzOrigin *origin)
{
  g_atomic_rc_box_release_full (origin, clear_origin);
}

void
pz_origin_add_sources (PzOrigin *origin, const GPtrArray *files)
{
  g_ptr_array_extend (origin->sources, (GPtrArray *) files, pz_file_share, NULL);
}

void
pz_origin_set_note (PzOrigin *origin, const PzReadNote *note)
{
  g_clear_pointer (&origin->note, pz_read_note_unref);
  origin->note = note != NULL ? pz_read_note_ref (note) : NULL;
}

void
pz_origin_set_saved (PzOrigin *origin, GFile *file, const char *etag)
{
  if (origin->file != NULL && !pz_origin_is_pack_file (origin)
      && !pz_origin_saves_to (origin, file))
    g_ptr_array_add (origin->sources, g_object_ref (origin->file));
  if (origin->mapping == NULL || !pz_origin_saves_to (origin, file))
    {
      forget_shape (origin);
      pz_origin_set_note (origin, NULL);
    }
  g_set_object (&origin->file, file);
  pz_text_replace (&origin->etag, etag);
  origin->in_place = TRUE;
}

gboolean
pz_origin_saves_to (const PzOrigin *origin, GFile *file)
{
  return origin->in_place && g_file_equal (origin->file, file);
}

void
pz_origin_list_files (const PzOrigin *origin, GPtrArray *files)
{
  g_ptr_array_extend (files, origin->sources, pz_file_share, NULL);
  if (origin->file != NULL)
    g_ptr_array_add (files, g_object_ref (origin->file));
}

/* Also through a link, or another grant of the portal. */
static gboolean
is_own_file (const PzOrigin *origin, GFile *file)
{
  g_autofree char *own = origin->in_place ? pz_file_identity (origin->file) : NULL;
  g_autofree char *other = pz_file_identity (file);

  return pz_origin_saves_to (origin, file) || g_strcmp0 (own, other) == 0;
}

static GBytes *
write_back (const PzOrigin *origin, const PzPack *pack, GError **error)
{
  g_autoptr (PzMapping) mapping =
      pz_mapping_from_json (origin->mapping, strlen (origin->mapping), error);

  return mapping != NULL ? pz_game_write_back (origin->bytes, mapping, pack, NULL, error) : NULL;
}

gboolean
pz_origin_save (const PzOrigin *origin, const PzPack *pack, GFile *target, gboolean overwrite,
                const GPtrArray *open_files, char **etag, GError **error)
{
  const gboolean own =
      origin->mapping != NULL ? pz_origin_saves_to (origin, target) : is_own_file (origin, target);
  g_autoptr (GBytes) bytes = own && origin->mapping != NULL ? write_back (origin, pack, error)
                                                            : pz_pack_write_json (pack, error);

  *etag = NULL;
  return bytes != NULL && (own || pz_export_spares_inputs (target, open_files, error))
         && pz_file_replace (target, bytes, own && !overwrite ? origin->etag : NULL, etag, NULL,
                             error);
}

/* An earlier release would save over whatever "uri" names. */
void
pz_origin_write_keys (const PzOrigin *origin, GKeyFile *keys)
{
  g_autoptr (GPtrArray) sources = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *uri = origin->file != NULL ? g_file_get_uri (origin->file) : NULL;

  if (uri != NULL)
    g_key_file_set_string (keys, group, pz_origin_is_pack_file (origin) ? "uri" : "opened", uri);
  if (origin->in_place && origin->mapping != NULL)
    g_key_file_set_string (keys, group, "mapping", origin->mapping);
  if (origin->etag != NULL)
    g_key_file_set_string (keys, group, "etag", origin->etag);
  for (guint i = 0; i < origin->sources->len; i++)
    g_ptr_array_add (sources, g_file_get_uri (g_ptr_array_index (origin->sources, i)));
  if (sources->len > 0)
    g_key_file_set_string_list (keys, group, "sources", (const char *const *) sources->pdata,
                                sources->len);
}

/* The portal's grant of a file that the desktop handed in ends at logout, and takes its folder. */
static gboolean
has_lost_its_folder (GFile *file)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);

  return g_file_is_native (file) && folder != NULL && !g_file_query_exists (folder, NULL);
}

PzOrigin *
pz_origin_read_keys (GKeyFile *keys, GBytes *bytes)
{
  PzOrigin *origin = pz_origin_new ();
  const gboolean in_place = g_key_file_has_key (keys, group, "uri", NULL);
  g_autofree char *uri = g_key_file_get_string (keys, group, in_place ? "uri" : "opened", NULL);
  g_auto (GStrv) sources = g_key_file_get_string_list (keys, group, "sources", NULL, NULL);

  origin->file = uri != NULL ? g_file_new_for_uri (uri) : NULL;
  origin->etag = g_key_file_get_string (keys, group, "etag", NULL);
  origin->bytes = bytes;
  origin->mapping = bytes != NULL ? g_key_file_get_string (keys, group, "mapping", NULL) : NULL;
  if (origin->mapping == NULL)
    forget_shape (origin);
  origin->in_place =
      (in_place || origin->mapping != NULL) && uri != NULL && !has_lost_its_folder (origin->file);
  for (char **source = sources; source != NULL && *source != NULL; source++)
    g_ptr_array_add (origin->sources, g_file_new_for_uri (*source));
  return origin;
}
