#include "editor/workspace.h"

#include "core/check.h"
#include "core/text.h"
#include "editor/files.h"
#include "formats/file.h"
#include "formats/pack-size.h"

GPtrArray *
pz_workspace_list_files (const GPtrArray *documents)
{
  GPtrArray *files = pz_files_new ();

  for (guint i = 0; i < documents->len; i++)
    pz_origin_list_files (pz_document_get_origin (g_ptr_array_index (documents, i)), files);
  return files;
}

PzDocument *
pz_workspace_find_saving_to (const GPtrArray *documents, GFile *file)
{
  for (guint i = 0; i < documents->len; i++)
    if (pz_origin_saves_to (pz_document_get_origin (g_ptr_array_index (documents, i)), file))
      return g_ptr_array_index (documents, i);
  return NULL;
}

PzInput *
pz_workspace_list_unsaved (const GPtrArray *documents)
{
  PzInput *unsaved = pz_input_new ();

  for (guint i = 0; i < documents->len; i++)
    {
      PzDocument *document = g_ptr_array_index (documents, i);

      if (pz_document_is_modified (document) && pz_document_get_origin (document)->file != NULL)
        pz_document_add_to_input (document, unsaved);
    }
  return unsaved;
}

void
pz_workspace_use_unsaved (const PzInput *unsaved, PzInput *input, GPtrArray *names)
{
  g_autoptr (GHashTable) by_file = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = unsaved->sources->len; i-- > 0;)
    g_hash_table_insert (by_file, pz_file_identity (pz_input_source (unsaved, i)->file),
                         g_ptr_array_index (unsaved->sources, i));
  for (guint i = 0; i < input->sources->len && unsaved->sources->len > 0; i++)
    {
      PzSource *source = g_ptr_array_index (input->sources, i);
      g_autofree char *identity = pz_file_identity (source->file);
      const PzSource *open = g_hash_table_lookup (by_file, identity);

      if (open == NULL)
        continue;
      pz_pack_unref (source->pack);
      source->pack = pz_pack_ref (open->pack);
      g_set_object (&source->file, open->file);
      pz_text_replace (&source->etag, open->etag);
      g_ptr_array_add (names, pz_file_short_name (source->file));
    }
}

/* Of several boards with the id, the one at the entry's own place comes first. */
static gboolean
find_as_checked (const PzPack *pack, const PzEntry *entry, guint *place)
{
  if (g_ptr_array_find (pack->boards, entry->board, place))
    return TRUE;
  for (guint i = 0; i < pz_pack_size (pack); i++)
    {
      *place = (entry->index + i) % pz_pack_size (pack);
      if (g_strcmp0 (pz_pack_board (pack, *place)->id, entry->board->id) == 0
          && pz_board_checks_alike (pz_pack_board (pack, *place), entry->board))
        return TRUE;
    }
  return FALSE;
}

static guint
count_id (const PzPack *pack, const char *id, guint *last)
{
  guint count = 0;

  for (guint i = 0; i < pz_pack_size (pack); i++)
    if (g_strcmp0 (pz_pack_board (pack, i)->id, id) == 0)
      {
        count++;
        *last = i;
      }
  return count;
}

static gboolean
find_edited (PzDocument *document, const PzEntry *entry, guint *place)
{
  return g_strcmp0 (pz_document_get_origin (document)->etag, entry->source->etag) == 0
         && count_id (entry->source->pack, entry->board->id, place) == 1
         && count_id (pz_document_get_pack (document), entry->board->id, place) == 1;
}

static gboolean
has_read (PzDocument *document, GFile *file)
{
  g_autoptr (GPtrArray) files = pz_files_new ();

  pz_origin_list_files (pz_document_get_origin (document), files);
  return pz_files_contain (files, file);
}

PzDocument *
pz_workspace_find_entry (const GPtrArray *documents, PzDocument *home, const PzEntry *entry,
                         guint *place)
{
  GFile *file = entry->source->file;

  for (guint i = 0; i < documents->len; i++)
    {
      PzDocument *document = g_ptr_array_index (documents, i);

      if ((file != NULL ? has_read (document, file) : document == home)
          && (find_as_checked (pz_document_get_pack (document), entry, place)
              || find_edited (document, entry, place)))
        return document;
    }
  return NULL;
}

guint
pz_workspace_load_entry (const GPtrArray *documents, PzDocument *viewer, const PzEntry *entry)
{
  const PzSource *source = entry->source;
  const gboolean fits = pz_pack_fits (source->pack, NULL);
  const PzDocument *existing =
      source->file != NULL ? pz_workspace_find_saving_to (documents, source->file) : NULL;
  g_autoptr (PzOrigin) origin = pz_origin_new_for_source (source);
  g_autoptr (PzPack) alone = pz_pack_new ();

  pz_pack_add (alone, entry->board);
  origin->in_place &= fits && (existing == NULL || existing == viewer);
  pz_document_load (viewer, fits ? source->pack : alone, origin, FALSE);
  return fits ? entry->index : 0;
}
