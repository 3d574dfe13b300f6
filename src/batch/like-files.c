#include "batch/like-files.h"

#include "formats/file.h"
#include "formats/game/detect.h"

#define SMALL_FILE_SIZE ((guint64) 256 * 1024)
#define SAMPLED_FILES 32U
#define MOST_TRIES 6

gboolean
pz_file_is_small (GFile *file, GCancellable *cancellable)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                         G_FILE_QUERY_INFO_NONE, cancellable, NULL);

  return info != NULL && g_file_info_get_file_type (info) == G_FILE_TYPE_REGULAR
         && g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE)
                <= SMALL_FILE_SIZE;
}

static GPtrArray *
load_sample (const GPtrArray *files, GCancellable *cancellable)
{
  GPtrArray *sample = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  const guint count = files->len > 1 ? MIN (files->len, SAMPLED_FILES) : 0;

  for (guint i = 0; i < count; i++)
    {
      GFile *file = g_ptr_array_index (files, (guint64) i * files->len / count);
      g_autoptr (GBytes) bytes = pz_file_is_small (file, cancellable)
                                     ? pz_file_load (file, NULL, cancellable, NULL)
                                     : NULL;

      if (bytes != NULL && !pz_game_is_ruled_out (bytes, FALSE))
        g_ptr_array_add (sample, g_steal_pointer (&bytes));
    }
  return sample;
}

GPtrArray *
pz_like_files_infer (const GPtrArray *files, const PzReadOptions *options,
                     GCancellable *cancellable)
{
  g_autoptr (GPtrArray) sample = load_sample (files, cancellable);
  GPtrArray *mappings = g_ptr_array_new_with_free_func ((GDestroyNotify) pz_mapping_free);

  for (guint i = 0; options->alike != NULL && i < options->alike->len; i++)
    g_ptr_array_add (mappings, pz_mapping_copy (g_ptr_array_index (options->alike, i)));
  for (guint tries = 0; tries < MOST_TRIES && sample->len > 1 && options->mapping == NULL; tries++)
    {
      g_autoptr (PzInference) inference = pz_game_infer_together (sample, options->encoding);
      const guint before = sample->len;

      for (guint i = sample->len; inference->verdict == PZ_INFERENCE_SURE && i-- > 1;)
        if (pz_game_is_alike (g_ptr_array_index (sample, i),
                              g_ptr_array_index (inference->mappings, 0)))
          g_ptr_array_remove_index (sample, i);
      if (sample->len < before)
        g_ptr_array_add (mappings, g_ptr_array_steal_index (inference->mappings, 0));
      g_ptr_array_remove_index (sample, 0);
    }
  return mappings;
}
