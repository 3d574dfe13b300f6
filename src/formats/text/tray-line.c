#include "formats/text/tray-line.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/error.h"
#include "core/text.h"
#include "formats/spelling/registry.h"
#include "formats/text/line-class.h"

#define BETWEEN_TILES " \n\t;,\"[]"

/* In a sheet with semicolons a comma is the decimal sign: "6,5" is one bad tile, not two good. */
static const char *
separators_for (const char *tiles)
{
  return *tiles == ';' ? " \n\t;\"[]" : BETWEEN_TILES;
}

/* A colon further on is the division sign. */
static const char *
skip_label (const char *line)
{
  const char *tiles = pz_line_tray (line);
  const char *sign = tiles + strspn (tiles, " ");

  if (*sign == ':' || *sign == '=')
    tiles = sign + 1;
  return tiles + (*tiles == '"');
}

static gboolean
next_tile (const char **cursor, const char *separators, PzField *tile)
{
  tile->text = *cursor + strspn (*cursor, separators);
  tile->length = strcspn (tile->text, separators);
  *cursor = tile->text + tile->length;
  if (tile->length > 1 && tile->text[tile->length - 1] == ',')
    tile->length--;
  return tile->length > 0;
}

gboolean
pz_tray_line_is_title (const char *line)
{
  const char *cursor = pz_line_tray (line);
  PzField first;

  return *cursor == ' ' && next_tile (&cursor, BETWEEN_TILES, &first)
         && !pz_field_is_cell (first, PZ_PARTED_BY_SPACES) && pz_field_is_word (first);
}

static gboolean
add_tile (GArray *tray, const PzSpelling *spelling, PzField field, GError **error)
{
  PzToken tile;

  if (!pz_field_to_token (field, spelling, &tile) || !spelling->tray->is_tile (tile))
    {
      g_autofree char *text = pz_excerpt (field.text, field.length);
      g_autofree char *message = spelling->tray->explain_tile (text);

      g_set_error_literal (error, PZ_ERROR, PZ_ERROR_INVALID, message);
      return FALSE;
    }
  if (tray->len == spelling->tray->most_tiles)
    {
      g_set_error (error, PZ_ERROR, PZ_ERROR_LIMIT,
                   _ ("The tray has more tiles than the limit of %u"), tray->len);
      return FALSE;
    }
  g_array_append_val (tray, tile);
  return TRUE;
}

gboolean
pz_tray_lines_read (PzLine first, guint count, PzPuzzle *puzzle, PzImport *import)
{
  const PzSpelling *spelling = pz_spelling_of (puzzle->kind);
  g_autoptr (GArray) tray = pz_tokens_new ();
  g_autoptr (GError) error = NULL;

  for (PzLine line = first; line.number < first.number + count; pz_line_advance (&line))
    {
      const char *cursor = pz_line_tray (line.text) != NULL ? skip_label (line.text) : line.text;
      const char *separators = separators_for (cursor);
      PzField tile;

      while (next_tile (&cursor, separators, &tile))
        if (!add_tile (tray, spelling, tile, &error))
          {
            pz_import_refuse (import, line.number, pz_line_column (&line, tile.text), error);
            return FALSE;
          }
    }
  spelling->tray->set (puzzle, g_steal_pointer (&tray));
  return TRUE;
}

void
pz_tray_line_append (GString *text, const PzPuzzle *puzzle)
{
  const PzTraySpelling *spelling = pz_spelling_of (puzzle->kind)->tray;
  const GArray *tray = spelling != NULL ? spelling->get (puzzle) : NULL;

  if (tray == NULL)
    return;
  g_string_append (text, "tray:");
  for (guint i = 0; i < tray->len; i++)
    puzzle->kind->append_token (g_string_append_c (text, ' '), g_array_index (tray, PzToken, i));
  g_string_append_c (text, '\n');
}
