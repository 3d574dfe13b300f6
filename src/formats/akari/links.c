/* Boards that fit in a sentence: puzz.link addresses and Light Up game IDs. */

#include <string.h>

#include "formats/akari/classic.h"
#include "formats/akari/formats.h"
#include "formats/akari/game-id.h"
#include "formats/akari/puzzlink.h"
#include "formats/text/line.h"
#include "kinds/akari/puzzle.h"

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
} ColumnCounter;

static guint
column_of (ColumnCounter *counter, const char *plain)
{
  for (; counter->plain < plain; counter->plain = g_utf8_next_char (counter->plain))
    {
      const guint characters = escaped_character (counter->written) != '\0' ? ESCAPE_LENGTH : 1;

      counter->written = g_utf8_offset_to_pointer (counter->written, characters);
      counter->column += characters;
    }
  return counter->column;
}

static gboolean
starts_game_id (const char *text)
{
  return pz_game_id_starts (text) || pz_game_id_link_starts (text);
}

static gboolean
starts_either (const char *text)
{
  return pz_puzzlink_starts (text) || starts_game_id (text);
}

/* The first word of @line, from @from on, that @starts a board; or NULL. */
static const char *
find (const char *line, const char *from, gboolean (*starts) (const char *text))
{
  for (const char *at = from; *at != '\0'; at++)
    if ((at == line || !g_ascii_isalnum (at[-1])) && starts (at))
      return at;
  return NULL;
}

/* Most lines are rows of a grid, and have none of the characters that are @needed. */
static gboolean
has_link (const char *line, const char *needed, gboolean (*starts) (const char *text))
{
  g_autofree char *plain = strpbrk (line, needed) != NULL ? unescape (line) : NULL;

  return plain != NULL && find (plain, plain, starts) != NULL;
}

static gboolean
has_address (const char *line)
{
  return has_link (line, "pP%", pz_puzzlink_starts);
}

static gboolean
has_game_id (const char *line)
{
  return has_link (line, "xXjJ%", starts_game_id);
}

/* Reads every one in @line, and moves on to the next line. */
static void
read_links (PzImport *import, PzLine *line)
{
  g_autofree char *plain = unescape (line->text);
  g_autoptr (PzGrid) previous =
      has_address (line->text) ? g_steal_pointer (&import->last_grid) : NULL;
  ColumnCounter counter = { line->text, plain, 1 };
  const char *cursor = plain;

  while (!import->past_limit && (cursor = find (plain, cursor, starts_either)) != NULL)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (PzGrid) grid = pz_puzzlink_starts (cursor)
                                    ? pz_puzzlink_parse (import, &cursor, &error)
                                    : pz_game_id_parse (&cursor, &error);

      if (grid == NULL)
        {
          pz_import_refuse (import, line->number, column_of (&counter, cursor), error);
          cursor += strcspn (cursor, " \t,;");
        }
      /* Markdown and HTML give an address twice: as the target and as its text. */
      else if (pz_grid_equal (grid, previous))
        g_string_truncate (import->warning, 0);
      else
        pz_classic_add (import, grid);
      pz_grid_replace (&previous, grid);
    }
  pz_line_advance (line);
}

const PzFormat pz_puzzlink_format = { "puzzlink", &pz_akari_kind, has_address, read_links,
                                      .write = pz_puzzlink_append };

const PzFormat pz_tatham_format = {
  "tatham",
  &pz_akari_kind,
  has_game_id,
  read_links,
  .write = pz_game_id_append,
  .obstacle = pz_game_id_obstacle,
};
