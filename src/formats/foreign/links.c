#include "formats/foreign/links.h"

#include <string.h>

#include "formats/foreign/game-id.h"
#include "formats/foreign/puzzlink.h"

#define ESCAPE_LENGTH 3

/* The printable ASCII character that a percent escape at @text stands for, else NUL. */
static char
escaped_character (const char *text)
{
  char character;

  if (text[0] != '%' || !g_ascii_isxdigit (text[1]) || !g_ascii_isxdigit (text[2]))
    return '\0';
  character = (char) (g_ascii_xdigit_value (text[1]) * 16 + g_ascii_xdigit_value (text[2]));
  return g_ascii_isprint (character) ? character : '\0';
}

/* GLib would refuse the whole sentence for one "100%" in it. */
static char *
unescape (const char *text)
{
  GString *plain = g_string_sized_new (strlen (text));

  while (*text != '\0')
    {
      const char escaped = escaped_character (text);

      g_string_append_c (plain, escaped != '\0' ? escaped : *text);
      text += escaped != '\0' ? ESCAPE_LENGTH : 1;
    }
  return g_string_free (plain, FALSE);
}

/* Follows a line and its unescaped copy in step, to tell the column of a fault. */
typedef struct
{
  const char *written;
  const char *plain;
  guint column;
} Ruler;

static guint
column_of (Ruler *ruler, const char *plain)
{
  for (; ruler->plain < plain; ruler->plain = g_utf8_next_char (ruler->plain))
    {
      const guint characters = escaped_character (ruler->written) != '\0' ? ESCAPE_LENGTH : 1;

      ruler->written = g_utf8_offset_to_pointer (ruler->written, characters);
      ruler->column += characters;
    }
  return ruler->column;
}

/* The first link or ID in @line from @from on, or NULL. */
static const char *
find (const char *line, const char *from, PzFormat *format)
{
  for (const char *at = from; *at != '\0'; at++)
    {
      if (at > line && g_ascii_isalnum (at[-1]))
        continue;
      *format = pz_puzzlink_starts (at) ? PZ_FORMAT_PUZZLINK : PZ_FORMAT_TATHAM;
      if (*format == PZ_FORMAT_PUZZLINK || pz_game_id_starts (at) || pz_game_id_link_starts (at))
        return at;
    }
  return NULL;
}

gboolean
pz_links_found (const char *line)
{
  g_autofree char *plain = NULL;
  PzFormat format;

  /* Most lines are rows of a grid, and have nothing that a link or an ID needs. */
  if (strpbrk (line, "pPxXjJ%") == NULL)
    return FALSE;
  plain = unescape (line);
  return find (plain, plain, &format) != NULL;
}

void
pz_links_read (PzImport *import, PzLine *line)
{
  g_autofree char *plain = unescape (line->text);
  g_autoptr (PzGrid) previous = NULL;
  Ruler ruler = { line->text, plain, 1 };
  const char *cursor = plain;
  PzFormat format;

  while (!import->past_limit && (cursor = find (plain, cursor, &format)) != NULL)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (PzGrid) grid = format == PZ_FORMAT_TATHAM
                                    ? pz_game_id_parse (&cursor, &error)
                                    : pz_puzzlink_parse (import, &cursor, &error);

      if (grid == NULL)
        {
          pz_import_refuse (import, line->number, column_of (&ruler, cursor), error);
          cursor += strcspn (cursor, " \t,;");
        }
      /* Markdown and HTML give an address twice: as the target and as its text. */
      else if (pz_grid_equal (grid, previous))
        g_string_truncate (import->warning, 0);
      else
        pz_import_add_classic (import, format, grid);
      pz_grid_replace (&previous, grid);
    }
  pz_line_advance (line);
}
