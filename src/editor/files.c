#include "editor/files.h"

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

PzInput *
pz_files_read (const GPtrArray *files, GCancellable *cancellable)
{
  PzInput *input = pz_input_new ();

  input->natural_order = TRUE;
  for (guint i = 0; i < files->len; i++)
    pz_input_add_file (input, g_ptr_array_index (files, i), NULL, cancellable);
  return input;
}
