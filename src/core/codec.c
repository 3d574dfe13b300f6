#include "core/codec.h"

/* The pack, its list of boards, and the board. */
#define BOARD_MEMBER_MARGIN 3

gboolean
pz_codec_read_token (const PzKind *kind, PzJson value, PzToken *token)
{
  g_auto (PzJsonFault) ignored = { 0 };
  g_autofree char *text = NULL;
  guint number;

  if (pz_json_type (value) == PZ_JSON_STRING)
    text = pz_json_string (value, &ignored);
  else if (pz_json_whole (value, G_MAXUINT, &number))
    text = g_strdup_printf ("%u", number);
  return text != NULL && kind->parse_token (g_strstrip (text), token);
}

void
pz_codec_write_token (PzJsonWriter *writer, const char *name, const PzKind *kind, PzToken token)
{
  g_autoptr (GString) text = g_string_new (NULL);

  kind->append_token (text, token);
  pz_json_write_string (writer, name, text->str);
}

void
pz_codec_write_tokens (PzJsonWriter *writer, const char *name, const PzKind *kind,
                       const GArray *tokens)
{
  pz_json_begin_array (writer, name, PZ_JSON_ONE_LINE);
  for (guint i = 0; i < tokens->len; i++)
    pz_codec_write_token (writer, NULL, kind, g_array_index (tokens, PzToken, i));
  pz_json_end_array (writer);
}

void
pz_codec_write_cell (PzJsonWriter *writer, const char *name, const PzGrid *grid, PzCell cell)
{
  pz_json_begin_array (writer, name, PZ_JSON_ONE_LINE);
  pz_json_write_whole (writer, NULL, pz_grid_row (grid, cell));
  pz_json_write_whole (writer, NULL, pz_grid_column (grid, cell));
  pz_json_end_array (writer);
}

void
pz_codec_write_grid (PzJsonWriter *writer, const char *name, const PzKind *kind, const PzGrid *grid)
{
  g_autoptr (GString) text = NULL;

  if (grid == NULL)
    return;

  text = g_string_new (NULL);
  pz_json_begin_array (writer, name, PZ_JSON_LINES);
  for (guint row = 0; row < grid->height; row++)
    {
      pz_kind_append_row (kind, grid, row, g_string_truncate (text, 0));
      pz_json_write_string (writer, NULL, text->str);
    }
  pz_json_end_array (writer);
}

PzJsonWriter
pz_codec_start_member (void)
{
  return (PzJsonWriter){ .text = g_string_new (NULL), .margin = BOARD_MEMBER_MARGIN };
}

void
pz_codec_finish_member (PzJsonWriter *writer, PzBoard *board, const char *name)
{
  pz_members_set (&board->members, name, writer->text->str);
  g_string_free (g_steal_pointer (&writer->text), TRUE);
}
