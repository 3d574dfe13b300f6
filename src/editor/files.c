#include "editor/files.h"

#include "batch/write-back.h"
#include "editor/read-choices.h"

/* Past these, finding the shape of files in our own formats would hold up opening them. */
#define MOST_SHAPED_FILES 200
#define MOST_SHAPED_BOARDS 5000

GPtrArray *
pz_files_new (void)
{
  return g_ptr_array_new_with_free_func (g_object_unref);
}

gpointer
pz_file_share (gconstpointer file, gpointer unused)
{
  return g_object_ref ((GFile *) file);
}

gboolean
pz_files_contain (const GPtrArray *files, GFile *file)
{
  return g_ptr_array_find_with_equal_func ((GPtrArray *) files, file, (GEqualFunc) g_file_equal,
                                           NULL);
}

char *
pz_file_short_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name != NULL ? name : "");
}

static void
find_shape (const PzInput *input, PzSource *source)
{
  const gboolean holds_grids = source->info.format == &pz_text_format || source->pack->bare;
  g_autofree char *uri = g_file_get_uri (source->file);
  const PzReadOptions *chosen = g_hash_table_lookup (input->options_by_uri, uri);
  g_autoptr (GBytes) bytes = NULL;

  if (source->info.mapping != NULL || !holds_grids
      || pz_pack_size (source->pack) > MOST_SHAPED_BOARDS
      || g_file_query_file_type (source->file, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_REGULAR)
    return;
  source->info.mapping =
      pz_source_find_mapping (source, chosen != NULL ? chosen : &input->options, &bytes, NULL);
  source->info.bytes = source->info.mapping != NULL ? g_steal_pointer (&bytes) : NULL;
}

PzInput *
pz_files_read (const GPtrArray *files, GCancellable *cancellable)
{
  PzInput *input = pz_input_new ();

  input->natural_order = TRUE;
  input->options_by_uri = pz_read_choices_load ();
  for (guint i = 0; i < files->len; i++)
    pz_input_add_file (input, g_ptr_array_index (files, i), NULL, cancellable);
  for (guint i = 0; i < input->sources->len && input->sources->len <= MOST_SHAPED_FILES; i++)
    find_shape (input, g_ptr_array_index (input->sources, i));
  return input;
}

PzInput *
pz_file_read (GFile *file, GCancellable *cancellable)
{
  g_autoptr (GPtrArray) files = pz_files_new ();

  g_ptr_array_add (files, g_object_ref (file));
  return pz_files_read (files, cancellable);
}
