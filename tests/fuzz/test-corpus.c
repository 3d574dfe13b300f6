#include "support/fuzz.h"

/* Each input whole, and cut short at every byte. */
static void
test_corpus (gconstpointer data)
{
  const FuzzTarget *target = data;
  g_autofree char *folder =
      g_test_build_filename (G_TEST_DIST, "fuzz", "corpus", target->name, NULL);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  guint boards = 0;

  g_assert_nonnull (listing);
  for (const char *name; (name = g_dir_read_name (listing)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autofree char *input = NULL;
      gsize size;

      g_assert_true (g_file_get_contents (path, &input, &size, NULL));
      boards += fuzz_target_run (target, (const guint8 *) input, size);
      while (size-- > 0)
        fuzz_target_run (target, (const guint8 *) input, size);
    }
  g_assert_cmpuint (boards, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const FuzzTarget *target = fuzz_targets; target->name != NULL; target++)
    {
      g_autofree char *path = g_strconcat ("/corpus/", target->name, NULL);

      g_test_add_data_func (path, target, test_corpus);
    }
  return g_test_run ();
}
