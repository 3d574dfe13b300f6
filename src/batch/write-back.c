#include "batch/write-back.h"

#include <glib/gi18n.h>
#include <string.h>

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

/* Of a link, only the last part: hosts and paths vary. NULL if @format has no room for @puzzle. */
static char *
encode (const PzFormat *format, const PzPuzzle *puzzle)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (format->detect == NULL || format->write == NULL || format->kind != puzzle->kind
      || (format->obstacle != NULL && format->obstacle (puzzle) != NULL))
    return NULL;
  format->write (text, puzzle);
  return g_path_get_basename (g_strchomp (text->str));
}

/* Replaces the first code of @old after @from, and moves @from past it. */
static void
replace_code (GString *text, gsize *from, const PzPuzzle *old, const PzPuzzle *edited)
{
  for (const PzFormat *const *format = pz_formats; *format != NULL; format++)
    {
      g_autofree char *before = encode (*format, old);
      g_autofree char *after = encode (*format, edited);
      const char *found =
          before != NULL && after != NULL ? strstr (text->str + *from, before) : NULL;

      if (found == NULL)
        continue;
      *from = found - text->str;
      g_string_erase (text, (gssize) *from, (gssize) strlen (before));
      g_string_insert (text, (gssize) *from, after);
      *from += strlen (after);
      return;
    }
}

/* For links and game ids, which hold no grid to map. NULL unless the result reads as @pack. */
static GBytes *
replace_codes (GBytes *old, const PzSource *source, const PzPack *pack,
               const PzReadOptions *options)
{
  GString *text = g_string_new_len (g_bytes_get_data (old, NULL), (gssize) g_bytes_get_size (old));
  g_autoptr (GPtrArray) problems = pz_problems_new ();
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (PzPack) reread = NULL;
  gsize from = 0;

  for (guint i = 0; i < MIN (pz_pack_size (pack), pz_pack_size (source->pack)); i++)
    if (pz_pack_board (source->pack, i) != pz_pack_board (pack, i))
      replace_code (text, &from, pz_pack_board (source->pack, i)->puzzle,
                    pz_pack_board (pack, i)->puzzle);
  bytes = g_string_free_to_bytes (text);
  reread = pz_read_and_free_bytes (g_bytes_ref (bytes), source->name, options, NULL, problems);
  return reread != NULL && have_same_puzzles (reread, pack) ? g_steal_pointer (&bytes) : NULL;
}

/* Boards that do not call themselves a pack may be a game's, so their layout stays if it can. */
static GBytes *
rewrite_pack (const PzSource *source, const PzPack *pack, const PzReadOptions *options,
              GError **error)
{
  g_autoptr (GBytes) old = pz_file_load (source->file, NULL, NULL, NULL);
  const gboolean may_be_game = old != NULL && !pz_game_is_ruled_out (old, FALSE);
  g_autoptr (GBytes) again = NULL;
  g_autoptr (PzMapping) mapping =
      may_be_game ? pz_source_find_mapping (source, options, &again, NULL) : NULL;
  GBytes *bytes = mapping != NULL ? pz_game_write_back (again, mapping, pack, NULL, NULL) : NULL;

  return bytes != NULL ? bytes : pz_pack_write_json (pack, error);
}

static GBytes *
rewrite (const PzSource *source, const PzPack *pack, const PzReadOptions *options, GError **error)
{
  g_autoptr (GBytes) old = NULL;
  g_autoptr (PzMapping) mapping = NULL;
  GBytes *bytes;

  if (source->info.format == &pz_json_format && !source->pack->bare)
    return rewrite_pack (source, pack, options, error);
  mapping = pz_source_find_mapping (source, options, &old, error);
  if (mapping != NULL)
    return pz_game_write_back (old, mapping, pack, NULL, error);

  bytes = old != NULL ? replace_codes (old, source, pack, options) : NULL;
  if (bytes != NULL)
    g_clear_error (error);
  return bytes;
}

gboolean
pz_source_write_back (const PzSource *source, const PzPack *pack, const PzReadOptions *options,
                      GError **error)
{
  g_autoptr (GBytes) bytes = rewrite (source, pack, options, error);

  if (bytes == NULL)
    g_prefix_error (error, "%s: ", source->name);
  return bytes != NULL && pz_file_replace (source->file, bytes, source->etag, NULL, NULL, error);
}
