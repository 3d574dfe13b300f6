#include "batch/input.h"

#include <glib/gi18n.h>

#include "batch/like-files.h"
#include "core/parallel.h"
#include "core/text.h"
#include "formats/file.h"

#define STANDARD_INPUT "-"

typedef void (*ReadFunc) (PzInput *input, GFile *file, const char *name, GCancellable *cancellable);

/* Files to add to an input, in their order. */
typedef struct
{
  PzInput *input;
  ReadFunc read; /* for all but the small ones */
  GCancellable *cancellable;
  GPtrArray *files; /* GFile */
  GPtrArray *names;
} List;

static void
free_source (gpointer data)
{
  PzSource *source = data;

  g_free (source->name);
  g_clear_object (&source->file);
  g_free (source->etag);
  pz_read_info_clear (&source->info);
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
  g_clear_pointer (&input->options_by_uri, g_hash_table_unref);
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

  *source = (PzSource){ .name = g_strdup (name),
                        .info = { &pz_json_format },
                        .pack = pz_pack_ref (pack) };
  g_ptr_array_add (input->sources, source);
  return source;
}

void
pz_input_add_pack (PzInput *input, const PzPack *pack, const char *name)
{
  add_source (input, pack, name);
}

PzReadOptions
pz_input_get_options (const PzInput *input, GFile *file)
{
  g_autofree char *uri =
      file != NULL && input->options_by_uri != NULL ? g_file_get_uri (file) : NULL;
  const PzReadOptions *own = uri != NULL ? g_hash_table_lookup (input->options_by_uri, uri) : NULL;
  PzReadOptions options = own != NULL ? *own : input->options;

  options.jobs = input->options.jobs;
  options.alike = input->options.alike;
  return options;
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
  const PzReadOptions options = pz_input_get_options (input, file);
  PzReadInfo info = { 0 };
  PzSource *source;

  if (bytes == NULL)
    pz_problems_add (input->problems, name, 0, 0, "%s", error->message);
  else
    pack = pz_read_and_free_bytes (bytes, name, &options, &info, input->problems);
  if (pack == NULL)
    return;

  source = add_source (input, pack, name);
  g_set_object (&source->file, file);
  source->etag = g_steal_pointer (&etag);
  source->info = info;
  source->was_chosen = options.encoding != NULL || options.rules != NULL;
}

static void
read_file (PzInput *input, GFile *file, const char *name, GCancellable *cancellable)
{
  g_ptr_array_add (input->files, g_object_ref (file));
  read_source (input, file, name, cancellable);
}

/* A new input of that one file, or NULL if it is large and so has all the jobs to itself. */
static gpointer
read_ahead (guint index, const PzBudget *budget, gpointer data)
{
  const List *list = data;
  GFile *file = g_ptr_array_index (list->files, index);
  const char *name = g_ptr_array_index (list->names, index);
  PzInput *part;

  if (g_str_equal (name, STANDARD_INPUT) || !pz_file_is_small (file, list->cancellable))
    return NULL;
  part = pz_input_new ();
  part->options = pz_input_get_options (list->input, file);
  part->options.jobs = 1;
  read_file (part, file, name, list->cancellable);
  return part;
}

static void
take_part (guint index, gpointer result, gpointer data)
{
  const List *list = data;
  g_autoptr (PzInput) part = result;

  if (part == NULL)
    {
      list->read (list->input, g_ptr_array_index (list->files, index),
                  g_ptr_array_index (list->names, index), list->cancellable);
      return;
    }
  g_ptr_array_extend_and_steal (list->input->sources, g_ptr_array_ref (part->sources));
  g_ptr_array_extend_and_steal (list->input->problems, g_ptr_array_ref (part->problems));
  g_ptr_array_extend_and_steal (list->input->files, g_ptr_array_ref (part->files));
}

static void
read_list (List *list)
{
  static const PzParallelSteps steps = { read_ahead, take_part };
  const PzParallelOptions parallel = { .jobs = list->input->options.jobs,
                                       .cancellable = list->cancellable };
  PzReadOptions *options = &list->input->options;
  const GPtrArray *outer = options->alike;
  g_autoptr (GPtrArray) alike = pz_like_files_infer (list->files, options, list->cancellable);

  options->alike = alike;
  pz_parallel_map (&parallel, list->files->len, &steps, list, NULL);
  options->alike = outer;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return pz_text_compare_naturally (*(const char *const *) a, *(const char *const *) b);
}

static int
compare_files (gconstpointer a, gconstpointer b)
{
  g_autofree char *first = g_file_get_basename (*(GFile *const *) a);
  g_autofree char *second = g_file_get_basename (*(GFile *const *) b);

  return pz_text_compare_naturally (first, second);
}

static void
read_tree (PzInput *input, GFile *file, const char *name, GCancellable *cancellable)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) children = NULL;
  g_autoptr (GError) error = NULL;

  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, cancellable) != G_FILE_TYPE_DIRECTORY)
    {
      read_file (input, file, name, cancellable);
      return;
    }

  children = pz_file_list (file, cancellable, &error);
  if (children == NULL)
    {
      pz_problems_add (input->problems, name, 0, 0, "%s", error->message);
      return;
    }
  if (input->natural_order)
    g_ptr_array_sort (children, compare_files);
  for (guint i = 0; i < children->len; i++)
    {
      g_autofree char *basename = g_file_get_basename (g_ptr_array_index (children, i));
      g_autofree char *shown = g_filename_display_name (basename);

      g_ptr_array_add (names, g_build_filename (name, shown, NULL));
    }
  read_list (&(List){ input, read_tree, cancellable, children, names });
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
read_standard_input (PzInput *input, GCancellable *cancellable)
{
  g_autoptr (GFile) file = g_file_new_for_path ("/dev/stdin");

  /* After "< pack.json", that file is an input like any other. */
  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, cancellable) == G_FILE_TYPE_REGULAR)
    g_ptr_array_add (input->files, g_steal_pointer (&file));
  read_source (input, NULL, STANDARD_INPUT, cancellable);
}

static void
read_path (PzInput *input, GFile *file, const char *name, GCancellable *cancellable)
{
  if (g_str_equal (name, STANDARD_INPUT))
    read_standard_input (input, cancellable);
  /* GIO takes an empty path, as an unset variable gives it, for the present folder. */
  else if (*name == '\0')
    pz_problems_add (input->problems, name, 0, 0, _ ("There is no such file or folder"));
  else
    pz_input_add_file (input, file, name, cancellable);
}

void
pz_input_add_paths (PzInput *input, const char *const *paths)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_auto (GStrv) sorted = g_strdupv ((GStrv) paths);

  /* A shell lists "level*" in its own order. */
  if (input->natural_order)
    qsort (sorted, g_strv_length (sorted), sizeof *sorted, compare_names);
  for (char **path = sorted; *path != NULL; path++)
    {
      g_ptr_array_add (files, g_file_new_for_path (*path));
      g_ptr_array_add (names, g_filename_display_name (*path));
    }
  read_list (&(List){ input, read_path, NULL, files, names });
}

PzSuggestedRules
pz_input_suggest_rules (const PzInput *input)
{
  g_autoptr (GPtrArray) boards = g_ptr_array_new ();

  for (guint i = 0; i < input->sources->len; i++)
    g_ptr_array_extend (boards, pz_input_source (input, i)->pack->boards, NULL, NULL);
  return pz_rules_suggest (boards);
}
