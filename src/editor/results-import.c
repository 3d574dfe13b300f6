#include "editor/results-import.h"

#include <glib/gi18n.h>
#include <string.h>

#include "editor/files.h"
#include "formats/file.h"
#include "formats/results-mark.h"
#include "playtest/results-file.h"
#include "playtest/results.h"

typedef struct
{
  char *name;
  GBytes *bytes; /* NULL if it could not be loaded */
  GError *error;
} Loaded;

struct PzResultsImport
{
  GArray *items;
};

static void
clear_loaded (gpointer data)
{
  Loaded *item = data;

  g_free (item->name);
  g_clear_pointer (&item->bytes, g_bytes_unref);
  g_clear_error (&item->error);
}

/* A look into a pipe would take away what it shows. */
static gboolean
holds_results (GFile *file, GCancellable *cancellable)
{
  g_autoptr (GFileInputStream) stream = NULL;
  char start[PZ_RESULTS_MARK_REACH];
  gsize length = 0;

  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, cancellable) == G_FILE_TYPE_REGULAR)
    stream = g_file_read (file, cancellable, NULL);
  return stream != NULL
         && g_input_stream_read_all (G_INPUT_STREAM (stream), start, sizeof start, &length,
                                     cancellable, NULL)
         && pz_has_results_mark (start, length);
}

static gboolean
take_file (GArray *items, GFile *file, GCancellable *cancellable)
{
  g_autoptr (GPtrArray) inside = pz_file_list (file, cancellable, NULL);

  if (inside == NULL)
    {
      inside = pz_files_new ();
      g_ptr_array_add (inside, g_object_ref (file));
    }
  for (guint i = 0; i < inside->len; i++)
    if (!holds_results (g_ptr_array_index (inside, i), cancellable))
      return FALSE;

  for (guint i = 0; i < inside->len; i++)
    {
      Loaded item = { pz_file_short_name (g_ptr_array_index (inside, i)) };

      item.bytes = pz_file_load (g_ptr_array_index (inside, i), NULL, cancellable, &item.error);
      g_array_append_val (items, item);
    }
  return inside->len > 0;
}

PzResultsImport *
pz_results_import_take (GPtrArray *files, const char **text, GCancellable *cancellable)
{
  g_autoptr (GArray) items = g_array_new (FALSE, FALSE, sizeof (Loaded));
  PzResultsImport *self;

  g_array_set_clear_func (items, clear_loaded);
  for (guint i = 0; i < files->len;)
    if (take_file (items, g_ptr_array_index (files, i), cancellable))
      g_ptr_array_remove_index (files, i);
    else
      i++;
  if (*text != NULL && pz_has_results_mark (*text, strlen (*text)))
    {
      const Loaded item = { g_strdup (_ ("Pasted text")), g_bytes_new (*text, strlen (*text)) };

      g_array_append_val (items, item);
      *text = NULL;
    }
  if (items->len == 0)
    return NULL;

  self = g_new (PzResultsImport, 1);
  self->items = g_steal_pointer (&items);
  return self;
}

void
pz_results_import_free (PzResultsImport *self)
{
  g_array_unref (self->items);
  g_free (self);
}

guint
pz_results_import_apply (const PzResultsImport *self, PzDocument *document, guint *accepted,
                         GPtrArray *problems)
{
  g_autoptr (PzPack) pack = pz_pack_copy (pz_document_get_pack (document));
  g_autoptr (GPtrArray) all = g_ptr_array_new_with_free_func ((GDestroyNotify) json_object_unref);
  guint added;

  *accepted = 0;
  for (guint i = 0; i < self->items->len; i++)
    {
      const Loaded *item = &g_array_index (self->items, Loaded, i);
      GPtrArray *attempts = NULL;

      if (item->bytes == NULL)
        pz_problems_add (problems, item->name, 0, 0, "%s", item->error->message);
      else if (pz_pack_size (pack) == 0)
        pz_problems_add (problems, item->name, 0, 0,
                         _ ("First open the pack that these results are for"));
      else
        attempts = pz_results_file_read (item->bytes, item->name, pack, problems);
      *accepted += attempts != NULL;
      if (attempts != NULL)
        g_ptr_array_extend_and_steal (all, attempts);
    }

  added = pz_results_add (pack, all);
  if (added == 0
      || pz_document_set_pack (document, pack, pz_document_get_selected (document), NULL))
    return added;
  *accepted = 0;
  return 0;
}
