#include "formats/foreign/tray-line.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/error.h"
#include "formats/foreign/line-class.h"
#include "kinds/mathmaster/puzzle.h"

#define BETWEEN_TILES " \t;,\"[]"

/* In a sheet with semicolons a comma is the decimal sign: "6,5" is one bad tile, not two good. */
static const char *
separators_for (const char *tiles)
{
  return *tiles == ';' ? " \t;\"[]" : BETWEEN_TILES;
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
add_tile (GArray *tray, PzField tile, GError **error)
{
  PzToken face;

  if (!pz_field_to_token (tile, &pz_math_kind, &face) || !pz_math_is_face (face))
    {
      g_autofree char *text = pz_excerpt (tile.text, tile.length);

      g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
                   _ ("“%s” is not a tile: write a whole number from 0 to 9999, or an operator"),
                   text);
      return FALSE;
    }
  if (tray->len == PZ_MATH_MAX_TILES)
    {
      g_set_error (error, PZ_ERROR, PZ_ERROR_LIMIT,
                   _ ("The tray has more tiles than the limit of %u"), PZ_MATH_MAX_TILES);
      return FALSE;
    }
  g_array_append_val (tray, face);
  return TRUE;
}

GArray *
pz_tray_lines_read (PzLine first, guint count, PzImport *import)
{
  g_autoptr (GArray) tray = pz_tokens_new ();
  g_autoptr (GError) error = NULL;

  for (PzLine line = first; line.number < first.number + count; pz_line_advance (&line))
    {
      const char *cursor = pz_line_tray (line.text) != NULL ? skip_label (line.text) : line.text;
      const char *separators = separators_for (cursor);
      PzField tile;

      while (next_tile (&cursor, separators, &tile))
        if (!add_tile (tray, tile, &error))
          {
            pz_import_refuse (import, line.number, pz_line_column (&line, tile.text), error);
            return NULL;
          }
    }
  return g_steal_pointer (&tray);
}
