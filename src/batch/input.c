#include "batch/input.h"

#include <glib/gi18n.h>

#include "core/text.h"
#include "formats/file.h"

static void
free_source (gpointer data)
{
  PzSource *source = data;

  g_free (source->name);
  g_clear_object (&source->file);
  g_free (source->etag);
  pz_pack_unref (source->pack);
  g_free (source);
}

PzInput *
pz_input_new (void)
{
  PzInput *input = g_atomic_rc_box_new0 (PzInput);

  input->sources = g_ptr_array_new_with_free_func (free_source);
  input->problems = pz_problems_new ();
  input->files = g_ptr_array_new_with_free_func (g_object_unref);
  return input;
}

PzInput *
pz_input_ref (const PzInput *input)
{
  return g_atomic_rc_box_acquire ((PzInput *) input);
}

static void
clear_input (gpointer data)
{
  PzInput *input = data;

  g_ptr_array_unref (input->sources);
  g_ptr_array_unref (input->problems);
  g_ptr_array_unref (input->files);
}

void
pz_input_unref (PzInput *input)
{
  g_atomic_rc_box_release_full (input, clear_input);
}

/* Returns the source, borrowed, to be filled in further. */
static PzSource *
add_source (PzInput *input, const PzPack *pack, const char *name)
{
  PzSource *source = g_new (PzSource, 1);

  *source =
      (PzSource){ .name = g_strdup (name), .format = PZ_FORMAT_JSON, .pack = pz_pack_ref (pack) };
  g_ptr_array_add (input->sources, source);
  return source;
}

void
pz_input_add_pack (PzInput *input, const PzPack *pack, const char *name)
{
  add_source (input, pack, name);
}

/* @file is NULL for standard input. */
static void
read_source (PzInput *input, GFile *file, const char *name, GCancellable *cancellable)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *etag = NULL;
  GBytes *bytes = file != NULL ? pz_file_load (file, &etag, cancellable, &error)
                               : pz_file_load_standard_input (cancellable, &error);
  g_autoptr (PzPack) pack = NULL;
  PzFormat format = PZ_FORMAT_JSON;
  PzSource *source;

  if (bytes == NULL)
    pz_problems_add (input->problems, name, 0, 0, "%s", error->message);
  else
    pack = pz_read_and_free_bytes (bytes, name, input->jobs, &format, input->problems);
  if (pack == NULL)
    return;

  source = add_source (input, pack, name);
  g_set_object (&source->file, file);
  source->etag = g_steal_pointer (&etag);
  source->format = format;
}

void
pz_input_add_standard_input (PzInput *input, GCancellable *cancellable)
{
  g_autoptr (GFile) file = g_file_new_for_path ("/dev/stdin");

  /* After "< pack.json", that file is an input like any other. */
  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, cancellable) == G_FILE_TYPE_REGULAR)
    g_ptr_array_add (input->files, g_steal_pointer (&file));
  read_source (input, NULL, "-", cancellable);
}

static void
read_tree (PzInput *input, GFile *file, const char *name, GCancellable *cancellable)
{
  g_autoptr (GPtrArray) children = NULL;
  g_autoptr (GError) error = NULL;

  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, cancellable) != G_FILE_TYPE_DIRECTORY)
    {
      g_ptr_array_add (input->files, g_object_ref (file));
      read_source (input, file, name, cancellable);
      return;
    }

  children = pz_file_list (file, cancellable, &error);
  if (children == NULL)
    {
      pz_problems_add (input->problems, name, 0, 0, "%s", error->message);
      return;
    }
  for (guint i = 0; i < children->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      GFile *child = g_ptr_array_index (children, i);
      g_autofree char *basename = g_file_get_basename (child);
      g_autofree char *shown = g_filename_display_name (basename);
      g_autofree char *child_name = g_build_filename (name, shown, NULL);

      read_tree (input, child, child_name, cancellable);
    }
}

void
pz_input_add_file (PzInput *input, GFile *file, const char *name, GCancellable *cancellable)
{
  g_autofree char *shown = name != NULL ? g_strdup (name) : g_file_get_parse_name (file);
  const guint heard_of = input->sources->len + input->problems->len;

  read_tree (input, file, shown, cancellable);
  if (input->sources->len + input->problems->len == heard_of)
    pz_problems_add (input->problems, shown, 0, 0, _ ("The folder holds no files"));
}

static void
append_boards (PzPack *merged, const PzPack *pack)
{
  guint added = 0;

  for (guint i = 0; i < pack->unreadable->len; i++)
    {
      const PzUnreadable *unreadable = g_ptr_array_index (pack->unreadable, i);

      while (added < MIN (unreadable->position, pz_pack_size (pack)))
        pz_pack_add (merged, pz_pack_board (pack, added++));
      pz_pack_add_unreadable (merged, unreadable->json);
    }
  while (added < pz_pack_size (pack))
    pz_pack_add (merged, pz_pack_board (pack, added++));
}

/* The ids that each file was given alone may clash. Those that a file states are never touched. */
static void
drop_clashing_ids (PzPack *merged)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < pz_pack_size (merged); i++)
    if (!pz_pack_board (merged, i)->id_is_assigned && pz_pack_board (merged, i)->id != NULL)
      g_hash_table_add (taken, pz_pack_board (merged, i)->id);

  for (guint i = 0; i < pz_pack_size (merged); i++)
    {
      const PzBoard *board = pz_pack_board (merged, i);
      g_autoptr (PzBoard) unnamed = NULL;

      if (!board->id_is_assigned || board->id == NULL || g_hash_table_add (taken, board->id))
        continue;
      unnamed = pz_board_copy (board);
      pz_text_replace (&unnamed->id, NULL);
      pz_pack_replace (merged, i, unnamed);
    }
}

static void
append_new_members (PzPack *merged, const PzPack *pack, GHashTable *names)
{
  for (guint i = 0; pack->members != NULL && i < pack->members->len; i++)
    {
      const PzMember *member = g_ptr_array_index (pack->members, i);

      if (g_hash_table_add (names, member->name))
        pz_members_append (merged->members, NULL, member->name, member->json);
    }
}

PzPack *
pz_input_merge (const PzInput *input)
{
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  PzPack *merged;

  if (input->sources->len == 1)
    return pz_pack_copy (pz_input_source (input, 0)->pack);

  merged = pz_pack_new ();
  merged->members = pz_members_new ();
  for (guint i = 0; i < input->sources->len; i++)
    {
      const PzPack *pack = pz_input_source (input, i)->pack;

      if (i == 0 || g_strcmp0 (merged->title, pack->title) != 0)
        pz_text_replace (&merged->title, i == 0 ? pack->title : NULL);
      append_boards (merged, pack);
      append_new_members (merged, pack, names);
    }
  drop_clashing_ids (merged);
  pz_pack_assign_ids (merged);
  return merged;
}
