#include "formats/akari/game-id.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/error.h"
#include "formats/akari/classic.h"
#include "formats/spelling/cell.h"
#include "formats/text/import.h"
#include "formats/text/line.h"
#include "kinds/akari/puzzle.h"

#define LONGEST_WHITE_RUN 26

/* The settings after the size only steer the game's generator. */
static gboolean
scan_parameters (const char **cursor, guint *width, guint *height)
{
  if (!pz_scan_number (cursor, width) || g_ascii_tolower (**cursor) != 'x')
    return FALSE;
  (*cursor)++;
  if (!pz_scan_number (cursor, height))
    return FALSE;
  *cursor += strspn (*cursor, "bsdrBSDR0123456789");
  return TRUE;
}

gboolean
pz_game_id_starts (const char *text)
{
  const char *start = text;
  guint width;
  guint height;

  if (!scan_parameters (&text, &width, &height))
    return FALSE;
  if (*text == ':')
    return g_ascii_isalnum (text[1]);
  /* "1x2#0" is no seed where it could be a row of cells. */
  return *text == '#' && g_ascii_isalnum (text[1])
         && (strspn (start, "01234xXbB") < (gsize) (text - start)
             || (width == height && width > PZ_AKARI_MAX_CLUE));
}

/* The name of the game whose link starts at @text, else NULL. @id is set to what follows it. */
static const char *
find_game (const char *text, const char **id)
{
  const char *game = g_ascii_tolower (*text) == 'j' ? pz_skip_word (text, "js/") : NULL;
  const char *end = game;

  if (game == NULL)
    return NULL;
  while (g_ascii_isalpha (*end))
    end++;
  *id = pz_skip_word (end, ".html#");
  return *id != NULL && g_ascii_isdigit (**id) ? game : NULL;
}

gboolean
pz_game_id_link_starts (const char *text)
{
  const char *id;

  return find_game (text, &id) != NULL;
}

PzGrid *
pz_game_id_parse_size (const char **cursor, GError **error)
{
  const char *end = *cursor;
  PzGrid *grid = NULL;
  guint width;
  guint height;

  if (!scan_parameters (&end, &width, &height))
    g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
                 _ ("The game lacks the board’s width and height"));
  else if (*end == '#')
    g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
                 _ ("This is a random seed, which holds no board. Copy the game ID instead: it is "
                    "under “Specific” in the Game menu."));
  else
    grid = pz_import_new_grid (&pz_akari_kind, width, height, error);

  if (grid != NULL)
    *cursor = end;
  return grid;
}

gboolean
pz_game_id_parse_body (PzGrid *grid, const char **cursor, GError **error)
{
  PzCell cell = 0;

  for (; g_ascii_isalnum (**cursor); (*cursor)++)
    {
      const char character = **cursor;
      const guint count = g_ascii_islower (character) ? (guint) (character - 'a') + 1 : 1;
      const gboolean is_clue = character >= '0' && character <= '0' + PZ_AKARI_MAX_CLUE;

      if (!g_ascii_islower (character) && !is_clue && character != 'B')
        {
          pz_cell_set_error (error, &pz_akari_kind, *cursor, 1);
          return FALSE;
        }
      if (count > pz_grid_area (grid) - cell)
        {
          g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
                       _ ("There are more cells than fit a board of %u×%u"), grid->width,
                       grid->height);
          return FALSE;
        }
      if (!g_ascii_islower (character))
        grid->cells[cell] = is_clue ? pz_akari_clue ((guint) (character - '0')) : PZ_AKARI_WALL;
      cell += count;
    }

  if (cell < pz_grid_area (grid))
    g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
                 _ ("The game ID is too short: it gives %u of the board’s %u cells"), cell,
                 pz_grid_area (grid));
  return cell == pz_grid_area (grid);
}

PzGrid *
pz_game_id_parse (const char **cursor, GError **error)
{
  const char *id = NULL;
  const char *game = find_game (*cursor, &id);
  g_autoptr (PzGrid) grid = NULL;

  if (game != NULL)
    {
      *cursor = id;
      if (pz_skip_word (game, "lightup.") == NULL)
        {
          pz_classic_set_other_puzzle_error (error, game, strcspn (game, "."));
          return NULL;
        }
    }

  grid = pz_game_id_parse_size (cursor, error);
  if (grid == NULL)
    return NULL;
  if (**cursor == ':')
    (*cursor)++;
  return pz_game_id_parse_body (grid, cursor, error) ? g_steal_pointer (&grid) : NULL;
}

void
pz_game_id_append (GString *text, const PzPuzzle *puzzle)
{
  const PzGrid *grid = puzzle->grid;

  g_string_append_printf (text, "%ux%u:", grid->width, grid->height);
  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    {
      const PzToken token = grid->cells[cell];
      char *last = &text->str[text->len - 1];

      if (pz_akari_is_clue (token))
        g_string_append_c (text, (char) ('0' + pz_akari_clue_value (token)));
      else if (pz_akari_is_wall (token))
        g_string_append_c (text, 'B');
      else if (g_ascii_islower (*last) && *last - 'a' + 1 < LONGEST_WHITE_RUN)
        (*last)++;
      else
        g_string_append_c (text, 'a');
    }
  g_string_append_c (text, '\n');
}

const char *
pz_game_id_obstacle (const PzPuzzle *puzzle)
{
  return MIN (puzzle->grid->width, puzzle->grid->height) < 2
             ? _ ("Light Up needs at least two rows and two columns.")
             : NULL;
}
