#include "formats/pack-writer.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/error.h"
#include "core/json/scan.h"
#include "core/text.h"
#include "formats/file-limit.h"
#include "formats/json/board.h"

struct PzPackWriter
{
  PzSpool *spool;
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
  if (writer->error == NULL && pz_spool_size (writer->spool) > PZ_MAX_FILE_SIZE)
    g_set_error (&writer->error, PZ_ERROR, PZ_ERROR_LIMIT,
                 _ ("The pack would be larger than the limit of %u MiB for a file"),
                 PZ_MAX_FILE_MEBIBYTES);
  return writer->error == NULL;
}

PzPackWriter *
pz_pack_writer_new (const PzPack *model, PzSpool *spool)
{
  PzPackWriter *writer = g_new0 (PzPackWriter, 1);
  PzJsonWriter *json = &writer->json;

  writer->spool = spool;
  json->text = spool->text;
  pz_json_begin_object (json, NULL, PZ_JSON_LINES);
  pz_json_write_string (json, "format", PZ_PACK_FORMAT);
  pz_json_write_whole (json, "version", PZ_PACK_VERSION);
  if (!pz_text_is_empty (model->title))
    pz_json_write_string (json, "title", model->title);
  pz_json_write_members (json, model->members, NULL);
  pz_json_begin_array (json, "boards", PZ_JSON_LINES);
  return writer;
}

/* What came from a bare board or an array is nested more deeply in a pack. */
static void
check_nesting (PzPackWriter *writer, const char *entry)
{
  g_autofree char *as_in_pack = g_strconcat ("[[", entry, "]]", NULL);
  g_auto (PzJsonFault) fault = { 0 };

  pz_json_scan (as_in_pack, strlen (as_in_pack), &fault);
  if (writer->error == NULL && fault.message != NULL)
    g_set_error_literal (&writer->error, PZ_ERROR, PZ_ERROR_LIMIT, fault.message);
}

/* Returns whether to write it. */
static gboolean
begin_entry (PzPackWriter *writer)
{
  pz_spool_set_aside (writer->spool);
  writer->entries++;
  return is_within_limits (writer);
}

/* Each board is read back, so that no rule of the reader has to be repeated here. */
void
pz_pack_writer_add (PzPackWriter *writer, const PzBoard *board)
{
  const GString *text = writer->json.text;
  g_auto (PzJsonFault) fault = { 0 };
  g_autoptr (PzBoard) read_back = NULL;
  PzJson written;
  gsize before;

  if (!begin_entry (writer))
    return;

  before = text->len;
  pz_json_write_board (&writer->json, board);
  written = (PzJson){ strchr (text->str + before, '{'), text->str + text->len };
  read_back = pz_json_read_board (written, NULL, &fault);
  if (read_back == NULL)
    g_set_error (&writer->error, PZ_ERROR, PZ_ERROR_LIMIT,
                 /* Translators: a board's name, and the reason. */
                 _ ("“%s” could not be read again: %s"), pz_board_name (board), fault.message);
  check_nesting (writer, written.start);
}

void
pz_pack_writer_add_generated (PzPackWriter *writer, const PzBoard *board)
{
  if (begin_entry (writer))
    pz_json_write_board (&writer->json, board);
}

static void
add_entry (const PzBoard *board, const char *unreadable, gpointer data)
{
  PzPackWriter *writer = data;

  if (board != NULL)
    pz_pack_writer_add (writer, board);
  else if (begin_entry (writer))
    {
      pz_json_write_raw (&writer->json, NULL, unreadable);
      check_nesting (writer, unreadable);
    }
}

gboolean
pz_pack_writer_finish (PzPackWriter *writer, GError **error)
{
  g_autofree PzPackWriter *finished = writer;

  pz_json_end_array (&finished->json);
  pz_json_end_object (&finished->json);
  g_string_append_c (finished->json.text, '\n');
  if (is_within_limits (finished))
    return TRUE;
  g_propagate_error (error, finished->error);
  return FALSE;
}

gboolean
pz_pack_spool_json (const PzPack *pack, PzSpool *spool, GError **error)
{
  PzPackWriter *writer = pz_pack_writer_new (pack, spool);

  pz_pack_foreach_entry (pack, add_entry, writer);
  return pz_pack_writer_finish (writer, error);
}

GBytes *
pz_pack_write_json (const PzPack *pack, GError **error)
{
  g_auto (PzSpool) spool = { .text = g_string_new (NULL), .stays_in_memory = TRUE };

  if (!pz_pack_spool_json (pack, &spool, error))
    return NULL;
  return g_string_free_to_bytes (g_steal_pointer (&spool.text));
}
