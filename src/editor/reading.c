#include "editor/reading.h"

#include <glib/gi18n.h>

#include "editor/files.h"
#include "formats/pack-size.h"
#include "formats/pack-writer.h"

static void
add_text (PzInput *input, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_auto (PzReadInfo) info = { 0 };
  g_autoptr (PzPack) pack = pz_read_bytes (bytes, _ ("Pasted text"), &info, input->problems);

  if (pack == NULL)
    return;
  pz_input_add_pack (input, pack, _ ("Pasted text"));
  ((PzSource *) g_ptr_array_index (input->sources, input->sources->len - 1))->info = info;
  info = (PzReadInfo){ 0 };
}

/* What was no pack file may hold what a pack file cannot, and only writing one tells. */
static gboolean
can_be_saved (const PzPack *pack, const PzOrigin *origin, GError **error)
{
  g_auto (PzSpool) spool = { .text = g_string_new (NULL) };

  return pz_pack_fits (pack, error)
         && (pz_origin_is_pack_file (origin) || pz_pack_spool_json (pack, &spool, error));
}

PzReading *
pz_reading_new (const GPtrArray *files, const char *text, GCancellable *cancellable)
{
  PzReading *reading = g_new0 (PzReading, 1);
  g_autoptr (GPtrArray) boards = pz_files_new ();
  g_autoptr (GError) error = NULL;
  PzInput *input;

  g_ptr_array_extend (boards, (GPtrArray *) files, pz_file_share, NULL);
  reading->results = pz_results_import_take (boards, &text, cancellable);
  input = reading->input = pz_files_read (boards, cancellable);
  if (text != NULL)
    add_text (input, text);
  reading->note = pz_read_note_new (input);
  if (input->sources->len == 0)
    return reading;

  reading->pack = pz_input_merge (input);
  if (input->sources->len == 1 && input->files->len == 1)
    reading->origin = pz_origin_new_for_source (pz_input_source (input, 0));
  else
    reading->origin = pz_origin_new ();
  pz_origin_set_note (reading->origin, reading->note);
  if (reading->origin->file == NULL)
    pz_origin_add_sources (reading->origin, input->files);

  if (!can_be_saved (reading->pack, reading->origin, &error))
    {
      g_autofree char *name = files->len > 0 ? g_file_get_parse_name (g_ptr_array_index (files, 0))
                                             : g_strdup (_ ("Pasted text"));

      /* Translators: the reason follows. */
      pz_problems_add (input->problems, name, 0, 0, _ ("It could not be saved again: %s"),
                       error->message);
      g_clear_pointer (&reading->pack, pz_pack_unref);
    }
  return reading;
}

void
pz_reading_free (PzReading *reading)
{
  pz_input_unref (reading->input);
  g_clear_pointer (&reading->pack, pz_pack_unref);
  g_clear_pointer (&reading->origin, pz_origin_unref);
  g_clear_pointer (&reading->note, pz_read_note_unref);
  g_clear_pointer (&reading->results, pz_results_import_free);
  g_free (reading);
}
