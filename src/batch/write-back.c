#include "batch/write-back.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "formats/file.h"
#include "formats/game/detect.h"
#include "formats/game/write.h"
#include "formats/pack-writer.h"

static gboolean
have_same_puzzles (const PzPack *a, const PzPack *b)
{
  for (guint i = 0; i < pz_pack_size (a) && pz_pack_size (a) == pz_pack_size (b); i++)
    if (!pz_puzzle_equal (pz_pack_board (a, i)->puzzle, pz_pack_board (b, i)->puzzle))
      return FALSE;
  return pz_pack_size (a) == pz_pack_size (b);
}

/* Our own formats infer no rules. */
PzMapping *
pz_source_find_mapping (const PzSource *source, const PzReadOptions *options, GBytes **bytes,
                        GError **error)
{
  g_autoptr (PzInference) inference = NULL;

  if (source->info.mapping != NULL)
    {
      *bytes = g_bytes_ref (source->info.bytes);
      return pz_mapping_copy (source->info.mapping);
    }
  *bytes = source->file != NULL ? pz_file_load (source->file, NULL, NULL, NULL) : NULL;
  inference = *bytes != NULL ? pz_game_infer (*bytes, options->encoding) : NULL;
  for (guint i = 0; inference != NULL && i < inference->mappings->len; i++)
    {
      PzMapping *mapping = g_ptr_array_index (inference->mappings, i);
      g_autoptr (GPtrArray) problems = pz_problems_new ();
      g_auto (PzReadInfo) info = { 0 };
      g_autoptr (PzPack) pack = NULL;

      g_array_set_size (mapping->rules, 0);
      pack = pz_game_read_as (*bytes, source->name, mapping, options, &info, problems);
      if (pack != NULL && have_same_puzzles (pack, source->pack))
        return g_steal_pointer (&info.mapping);
    }
  g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
               _ ("No mapping describes how this file holds its boards"));
  return NULL;
}

gboolean
pz_source_write_back (const PzSource *source, const PzPack *pack, const PzReadOptions *options,
                      GError **error)
{
  const gboolean is_pack = source->info.format == &pz_json_format && !source->pack->bare;
  g_autoptr (GBytes) old = NULL;
  g_autoptr (PzMapping) mapping =
      is_pack ? NULL : pz_source_find_mapping (source, options, &old, error);
  g_autoptr (GBytes) bytes = is_pack ? pz_pack_write_json (pack, error) : NULL;

  if (mapping != NULL)
    bytes = pz_game_write_back (old, mapping, pack, NULL, error);
  if (bytes == NULL)
    g_prefix_error (error, "%s: ", source->name);
  return bytes != NULL && pz_file_replace (source->file, bytes, source->etag, NULL, NULL, error);
}
