#include "editor/inbox.h"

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
} Arrival;

struct PzInbox
{
  GArray *arrivals;
};

static void
clear_arrival (gpointer data)
{
  Arrival *arrival = data;

  g_free (arrival->name);
  g_clear_pointer (&arrival->bytes, g_bytes_unref);
  g_clear_error (&arrival->error);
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
take_file (GArray *arrivals, GFile *file, GCancellable *cancellable)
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
      Arrival arrival = { pz_file_short_name (g_ptr_array_index (inside, i)) };

      arrival.bytes =
          pz_file_load (g_ptr_array_index (inside, i), NULL, cancellable, &arrival.error);
      g_array_append_val (arrivals, arrival);
    }
  return inside->len > 0;
}

PzInbox *
pz_inbox_take (GPtrArray *files, const char **text, GCancellable *cancellable)
{
  g_autoptr (GArray) arrivals = g_array_new (FALSE, FALSE, sizeof (Arrival));
  PzInbox *inbox;

  g_array_set_clear_func (arrivals, clear_arrival);
  for (guint i = 0; i < files->len;)
    if (take_file (arrivals, g_ptr_array_index (files, i), cancellable))
      g_ptr_array_remove_index (files, i);
    else
      i++;
  if (*text != NULL && pz_has_results_mark (*text, strlen (*text)))
    {
      const Arrival arrival = { g_strdup (_ ("Pasted text")), g_bytes_new (*text, strlen (*text)) };

      g_array_append_val (arrivals, arrival);
      *text = NULL;
    }
  if (arrivals->len == 0)
    return NULL;

  inbox = g_new (PzInbox, 1);
  inbox->arrivals = g_steal_pointer (&arrivals);
  return inbox;
}

void
pz_inbox_free (PzInbox *inbox)
{
  g_array_unref (inbox->arrivals);
  g_free (inbox);
}

guint
pz_inbox_deliver (const PzInbox *inbox, PzDocument *document, guint *accepted, GPtrArray *problems)
{
  g_autoptr (PzPack) pack = pz_pack_copy (pz_document_get_pack (document));
  g_autoptr (GPtrArray) all = g_ptr_array_new_with_free_func ((GDestroyNotify) json_object_unref);
  guint added;

  *accepted = 0;
  for (guint i = 0; i < inbox->arrivals->len; i++)
    {
      const Arrival *arrival = &g_array_index (inbox->arrivals, Arrival, i);
      GPtrArray *attempts = NULL;

      if (arrival->bytes == NULL)
        pz_problems_add (problems, arrival->name, 0, 0, "%s", arrival->error->message);
      else if (pz_pack_size (pack) == 0)
        pz_problems_add (problems, arrival->name, 0, 0,
                         _ ("First open the pack that these results are for"));
      else
        attempts = pz_results_file_read (arrival->bytes, arrival->name, pack, problems);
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
