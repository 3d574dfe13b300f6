#include "formats/akari/puzzlink.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/error.h"
#include "formats/akari/classic.h"
#include "formats/akari/pzprv3.h"
#include "formats/spelling/cell.h"
#include "formats/text/line.h"
#include "kinds/akari/puzzle.h"

#define N_CLUES (PZ_AKARI_MAX_CLUE + 1)
#define MOST_WHITES_AFTER_CLUE 2
#define LONGEST_WHITE_RUN 20

/* A clue alone, then with one white cell after it, then with two. */
static const char clue_characters[] = "0123456789abcde";

/* Passes settings such as "type=player&" too. */
static const char *
skip_page (const char *text)
{
  const char *type = pz_skip_word (text, "p?");

  if (type == NULL)
    type = pz_skip_word (text, "p.html?");
  while (type != NULL && type[strcspn (type, "=&/? \t")] == '='
         && type[strcspn (type, "&/? \t")] == '&')
    type = strchr (type, '&') + 1;
  return type;
}

static gsize
word_length (const char *text)
{
  gsize length = 0;

  while (g_ascii_isalnum (text[length]))
    length++;
  return length;
}

static const char *
skip_mode (const char *text)
{
  return *text == '_' || *text == '-' ? text + 1 + word_length (text + 1) : text;
}

gboolean
pz_puzzlink_starts (const char *text)
{
  const char *type = g_ascii_tolower (*text) == 'p' ? skip_page (text) : NULL;
  const gsize length = type != NULL ? word_length (type) : 0;

  return length > 0
         && (*skip_mode (type + length) == '/' || pz_pzprv3_starts (type)
             || pz_classic_names_akari (type, length));
}

static gboolean
skip_slash (const char **cursor)
{
  if (**cursor != '/')
    return FALSE;
  (*cursor)++;
  return TRUE;
}

static void
skip_flags (PzImport *import, const char **cursor)
{
  gboolean variant = FALSE;

  while (skip_slash (cursor) && !g_ascii_isdigit (**cursor) && **cursor != '-')
    {
      variant |= pz_skip_word (*cursor, "v:") != NULL;
      *cursor += strcspn (*cursor, "/&# \t");
    }
  if (variant)
    pz_classic_warn_of_variant (import);
}

static PzGrid *
parse_size (const char **cursor, GError **error)
{
  const char *start = *cursor;
  guint width;
  guint height;
  PzGrid *grid;

  if (!pz_scan_number (cursor, &width) || !skip_slash (cursor) || !pz_scan_number (cursor, &height)
      || g_ascii_isalpha (**cursor))
    {
      g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
                   _ ("The link lacks the board’s width and height"));
      return NULL;
    }
  grid = pz_import_new_grid (&pz_akari_kind, width, height, error);
  if (grid == NULL)
    *cursor = start;
  return grid;
}

/* Puts what @character stands for at @cell, and returns how many cells that is: 0 for nothing. */
static guint
place (PzGrid *grid, PzCell cell, char character)
{
  const char *clue = character != '\0' ? strchr (clue_characters, character) : NULL;

  if (character == '.')
    {
      grid->cells[cell] = PZ_AKARI_WALL;
      return 1;
    }
  if (clue != NULL)
    {
      const guint code = (guint) (clue - clue_characters);

      grid->cells[cell] = pz_akari_clue (code % N_CLUES);
      return MIN (1 + code / N_CLUES, pz_grid_area (grid) - cell);
    }
  return character >= 'g' && character <= 'z' ? (guint) (character - 'g') + 1 : 0;
}

/* Whether the body goes on behind what stands at @text, which is then no closing punctuation. */
static gboolean
goes_on (const char *text)
{
  while (*text != '\0' && strchr (" \t&#?,;|\"'<>()[]", *text) == NULL && !g_ascii_isalnum (*text))
    text++;
  return g_ascii_isalnum (*text);
}

static gboolean
parse_body (PzImport *import, PzGrid *grid, const char **cursor, GError **error)
{
  const guint area = pz_grid_area (grid);
  PzCell cell = 0;
  guint count = 0;

  for (; cell < area; cell += count, (*cursor)++)
    {
      count = place (grid, cell, g_ascii_tolower (**cursor));
      if (count == 0 || count > area - cell)
        break;
    }

  if (goes_on (*cursor) && count == 0)
    pz_cell_set_error (error, &pz_akari_kind, *cursor, g_utf8_skip[(guchar) * *cursor]);
  else if (goes_on (*cursor))
    g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
                 _ ("There are more cells than fit a board of %u×%u"), grid->width, grid->height);
  else if (cell < area)
    pz_import_warn (import, _ ("The link ends before the board does, so the last cells were left "
                               "white. Chat programs often drop a final “.”, which is a wall."));
  return !goes_on (*cursor);
}

PzGrid *
pz_puzzlink_parse (PzImport *import, const char **cursor, GError **error)
{
  const char *type = skip_page (*cursor);
  g_autoptr (PzGrid) grid = NULL;

  *cursor = type;
  if (pz_skip_word (type, "pzprv3") != NULL)
    return pz_pzprv3_parse (import, cursor, error);
  if (!pz_classic_names_akari (type, word_length (type)))
    {
      pz_classic_set_other_puzzle_error (error, type, word_length (type));
      return NULL;
    }

  *cursor = skip_mode (type + word_length (type));
  skip_flags (import, cursor);
  grid = parse_size (cursor, error);
  if (grid == NULL)
    return NULL;

  skip_slash (cursor);
  return parse_body (import, grid, cursor, error) ? g_steal_pointer (&grid) : NULL;
}

/* Cells past the end count as white, as they do for the site's own editor. */
static guint
count_whites (const PzGrid *grid, PzCell from, guint most)
{
  guint count = 0;

  while (count < most
         && (from + count >= pz_grid_area (grid) || !pz_akari_is_wall (grid->cells[from + count])))
    count++;
  return count;
}

void
pz_puzzlink_append (GString *text, const PzPuzzle *puzzle)
{
  const PzGrid *grid = puzzle->grid;

  g_string_append_printf (text, "https://puzz.link/p?akari/%u/%u/", grid->width, grid->height);
  for (PzCell cell = 0; cell < pz_grid_area (grid);)
    {
      const PzToken token = grid->cells[cell];
      guint whites = 0;

      if (pz_akari_is_clue (token))
        {
          whites = count_whites (grid, ++cell, MOST_WHITES_AFTER_CLUE);
          g_string_append_c (text, clue_characters[whites * N_CLUES + pz_akari_clue_value (token)]);
        }
      else if (pz_akari_is_wall (token))
        {
          g_string_append_c (text, '.');
          cell++;
        }
      else
        {
          whites = count_whites (grid, cell, MIN (LONGEST_WHITE_RUN, pz_grid_area (grid) - cell));
          g_string_append_c (text, (char) ('g' + whites - 1));
        }
      cell += whites;
    }
  /* The closing slash keeps a chat program from dropping a last ".". */
  g_string_append (text, "/\n");
}
