#include "formats/pack-writer.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/error.h"
#include "core/json/scan.h"
#include "core/text.h"
#include "formats/json/board.h"
#include "formats/read.h"

struct PzPackWriter
{
  PzJsonWriter json;
  guint entries;
  GError *error; /* after the first, nothing more is written */
};

static gboolean
is_within_limits (PzPackWriter *writer)
{
  if (writer->error == NULL && writer->entries > PZ_MAX_BOARDS)
    g_set_error (&writer->error, PZ_ERROR, PZ_ERROR_LIMIT,
                 _ ("The pack has more boards than the limit of %u"), PZ_MAX_BOARDS);
  if (writer->error == NULL && writer->json.text->len > PZ_MAX_FILE_SIZE)
    g_set_error (&writer->error, PZ_ERROR, PZ_ERROR_LIMIT,
                 _ ("The pack would be larger than the limit of %u MiB for a file"),
                 PZ_MAX_FILE_MEBIBYTES);
  return writer->error == NULL;
}

PzPackWriter *
pz_pack_writer_new (const PzPack *model)
{
  PzPackWriter *writer = g_new0 (PzPackWriter, 1);
  PzJsonWriter *json = &writer->json;

  json->text = g_string_new (NULL);
  pz_json_begin_object (json, NULL, PZ_JSON_LINES);
  pz_json_write_string (json, "format", PZ_PACK_FORMAT);
  pz_json_write_whole (json, "version", PZ_PACK_VERSION);
  if (!pz_text_is_empty (model->title))
    pz_json_write_string (json, "title", model->title);
  pz_json_write_members (json, model->members, NULL);
  pz_json_begin_array (json, "boards", PZ_JSON_LINES);
  return writer;
}

/* Each board is read back, so that no rule of the reader has to be repeated here. */
void
pz_pack_writer_add (PzPackWriter *writer, const PzBoard *board)
{
  const GString *text = writer->json.text;
  const gsize before = text->len;
  g_auto (PzJsonFault) fault = { 0 };
  g_autoptr (PzBoard) read_back = NULL;

  writer->entries++;
  if (!is_within_limits (writer))
    return;

  pz_json_write_board (&writer->json, board);
  read_back = pz_json_read_board (
      (PzJson){ strchr (text->str + before, '{'), text->str + text->len }, &fault);
  if (read_back == NULL)
    g_set_error (&writer->error, PZ_ERROR, PZ_ERROR_LIMIT,
                 /* Translators: a board's name, and the reason. */
                 _ ("“%s” could not be read again: %s"), pz_board_name (board), fault.message);
}

GBytes *
pz_pack_writer_finish (PzPackWriter *writer, GError **error)
{
  g_autofree PzPackWriter *finished = writer;
  g_autoptr (GString) text = finished->json.text;
  g_auto (PzJsonFault) fault = { 0 };

  pz_json_end_array (&finished->json);
  pz_json_end_object (&finished->json);
  g_string_append_c (text, '\n');

  /* What came from a bare board is nested more deeply in a pack. */
  if (is_within_limits (finished) && pz_json_scan (text->str, text->len, &fault).start == NULL)
    g_set_error_literal (&finished->error, PZ_ERROR, PZ_ERROR_LIMIT, fault.message);
  if (finished->error == NULL)
    return g_string_free_to_bytes (g_steal_pointer (&text));
  g_propagate_error (error, finished->error);
  return NULL;
}

GBytes *
pz_pack_write_json (const PzPack *pack, GError **error)
{
  PzPackWriter *writer = pz_pack_writer_new (pack);
  guint written = 0;

  for (guint i = 0; i < pack->unreadable->len; i++)
    {
      const PzUnreadable *unreadable = g_ptr_array_index (pack->unreadable, i);

      while (written < MIN (unreadable->position, pz_pack_size (pack)))
        pz_pack_writer_add (writer, pz_pack_board (pack, written++));
      pz_json_write_raw (&writer->json, NULL, unreadable->json);
      writer->entries++;
    }
  while (written < pz_pack_size (pack))
    pz_pack_writer_add (writer, pz_pack_board (pack, written++));
  return pz_pack_writer_finish (writer, error);
}
