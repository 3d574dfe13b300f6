#include "formats/pack-writer.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/error.h"
#include "core/json/scan.h"
#include "core/text.h"
#include "formats/json/board.h"
#include "formats/read.h"

static gboolean
fits_in_file (const GString *text, GError **error)
{
  g_autofree char *limit = NULL;

  if (text->len <= PZ_MAX_FILE_SIZE)
    return TRUE;
  limit = g_format_size_full (PZ_MAX_FILE_SIZE, G_FORMAT_SIZE_IEC_UNITS);
  g_set_error (error, PZ_ERROR, PZ_ERROR_LIMIT,
               _ ("The pack would be larger than the limit of %s for a file"), limit);
  return FALSE;
}

/* Each board is read back, so that no rule of the reader has to be repeated here. */
static gboolean
write_board (PzJsonWriter *writer, const PzBoard *board, GError **error)
{
  const gsize before = writer->text->len;
  g_auto (PzJsonFault) fault = { 0 };
  g_autoptr (PzBoard) read_back = NULL;
  const char *start;
  PzJson written;

  pz_json_write_board (writer, board);
  start = strchr (writer->text->str + before, '{');
  written = pz_json_scan (start, strlen (start), &fault);
  if (written.start != NULL)
    read_back = pz_json_read_board (written, &fault);
  if (read_back != NULL)
    return fits_in_file (writer->text, error);

  /* Translators: a board's name, and the reason. */
  g_set_error (error, PZ_ERROR, PZ_ERROR_LIMIT, _ ("“%s” could not be read again: %s"),
               pz_board_name (board), fault.message);
  return FALSE;
}

static gboolean
write_entries (PzJsonWriter *writer, const PzPack *pack, GError **error)
{
  guint written = 0;

  for (guint i = 0; i < pack->unreadable->len; i++)
    {
      const PzUnreadable *unreadable = g_ptr_array_index (pack->unreadable, i);

      while (written < MIN (unreadable->position, pz_pack_size (pack)))
        if (!write_board (writer, pz_pack_board (pack, written++), error))
          return FALSE;
      pz_json_write_raw (writer, NULL, unreadable->json);
    }
  while (written < pz_pack_size (pack))
    if (!write_board (writer, pz_pack_board (pack, written++), error))
      return FALSE;
  return TRUE;
}

GBytes *
pz_pack_write_json (const PzPack *pack, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_auto (PzJsonFault) fault = { 0 };
  PzJsonWriter writer = { .text = text };

  if (pz_pack_size (pack) + pack->unreadable->len > PZ_MAX_BOARDS)
    {
      g_set_error (error, PZ_ERROR, PZ_ERROR_LIMIT,
                   _ ("The pack has more boards than the limit of %u"), PZ_MAX_BOARDS);
      return NULL;
    }

  pz_json_begin_object (&writer, NULL, PZ_JSON_LINES);
  pz_json_write_string (&writer, "format", PZ_PACK_FORMAT);
  pz_json_write_whole (&writer, "version", PZ_PACK_VERSION);
  if (!pz_text_is_empty (pack->title))
    pz_json_write_string (&writer, "title", pack->title);
  pz_json_write_members (&writer, pack->members, NULL);
  pz_json_begin_array (&writer, "boards", PZ_JSON_LINES);
  if (!write_entries (&writer, pack, error))
    return NULL;
  pz_json_end_array (&writer);
  pz_json_end_object (&writer);
  g_string_append_c (text, '\n');

  if (!fits_in_file (text, error))
    return NULL;
  /* What came from a bare board is nested more deeply in a pack. */
  if (pz_json_scan (text->str, text->len, &fault).start == NULL)
    {
      g_set_error_literal (error, PZ_ERROR, PZ_ERROR_LIMIT, fault.message);
      return NULL;
    }
  return g_string_free_to_bytes (g_steal_pointer (&text));
}
