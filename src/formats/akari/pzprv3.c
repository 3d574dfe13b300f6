#include "formats/akari/pzprv3.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/error.h"
#include "formats/akari/classic.h"
#include "formats/akari/formats.h"
#include "formats/spelling/cell.h"
#include "formats/text/line.h"
#include "kinds/akari/puzzle.h"

/* A record is a line, or in old files what stands between two slashes. */
#define WORD_ENDS " \t/"

typedef struct
{
  PzLine line;
  const char *at;
} Cursor;

gboolean
pz_pzprv3_starts (const char *line)
{
  const char *rest = pz_skip_word (pz_skip_blanks (line), "pzprv3");

  if (rest == NULL)
    return FALSE;
  rest = pz_skip_blanks (rest + strspn (rest, ".0123456789"));
  return *rest == '\0' || *rest == '/';
}

static gboolean
at_record_end (const Cursor *cursor)
{
  return *cursor->at == '\0' || *cursor->at == '/';
}

/* Moves to the next record that is not empty, unless the file ends first. */
static gboolean
next_record (Cursor *cursor)
{
  Cursor next = *cursor;

  next.at += strcspn (next.at, "/");
  for (next.at += strspn (next.at, WORD_ENDS); *next.at == '\0';
       next.at += strspn (next.at, WORD_ENDS))
    {
      pz_line_advance (&next.line);
      if (next.line.text == NULL || pz_pzprv3_starts (next.line.text)
          || pz_saved_game_format.detect (next.line.text))
        return FALSE;
      next.at = next.line.text;
    }
  *cursor = next;
  return TRUE;
}

static gboolean
need_record (Cursor *cursor, GError **error)
{
  if (next_record (cursor))
    return TRUE;
  cursor->at += strlen (cursor->at);
  g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID, _ ("The file ends before the board does"));
  return FALSE;
}

static gboolean
parse_type (Cursor *cursor, GError **error)
{
  if (!need_record (cursor, error))
    return FALSE;
  if (pz_classic_names_akari (cursor->at, strcspn (cursor->at, WORD_ENDS)))
    return TRUE;
  pz_classic_set_other_puzzle_error (error, cursor->at, strcspn (cursor->at, WORD_ENDS));
  return FALSE;
}

static gboolean
parse_side (Cursor *cursor, guint *side, GError **error)
{
  if (!need_record (cursor, error))
    return FALSE;
  if (pz_scan_number (&cursor->at, side))
    {
      cursor->at = pz_skip_blanks (cursor->at);
      if (at_record_end (cursor))
        return TRUE;
    }
  g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
               _ ("The number of rows and the number of columns must stand here, a line each"));
  return FALSE;
}

/* "#" and "+" are a player's bulb and dot, on white cells. */
static gboolean
parse_cell (const char *word, gsize length, PzToken *token)
{
  if (length != 1 || strchr (".#+-01234", *word) == NULL)
    return FALSE;
  if (g_ascii_isdigit (*word))
    *token = pz_akari_clue ((guint) (*word - '0'));
  else
    *token = *word == '-' ? PZ_AKARI_WALL : PZ_AKARI_WHITE;
  return TRUE;
}

static gboolean
parse_row (Cursor *cursor, PzGrid *grid, guint row, GError **error)
{
  guint count = 0;

  for (; !at_record_end (cursor); count++)
    {
      const gsize length = strcspn (cursor->at, WORD_ENDS);
      PzToken token;

      if (!parse_cell (cursor->at, length, &token))
        {
          pz_cell_set_error (error, &pz_akari_kind, cursor->at, length);
          return FALSE;
        }
      if (count < grid->width)
        grid->cells[pz_grid_cell (grid, row, count)] = token;
      cursor->at = pz_skip_blanks (cursor->at + length);
    }
  if (count != grid->width)
    pz_import_set_row_error (error, row, count, grid->width);
  return count == grid->width;
}

static PzGrid *
parse_board (Cursor *cursor, GError **error)
{
  g_autoptr (PzGrid) grid = NULL;
  guint height;
  guint width;

  if (!parse_type (cursor, error) || !parse_side (cursor, &height, error)
      || !parse_side (cursor, &width, error))
    return NULL;

  grid = pz_import_new_grid (&pz_akari_kind, width, height, error);
  for (guint row = 0; grid != NULL && row < height; row++)
    if (!need_record (cursor, error) || !parse_row (cursor, grid, row, error))
      return NULL;
  return g_steal_pointer (&grid);
}

/* Whether the record at @cursor is made of @characters, which stand a word each. */
static gboolean
is_row_of (const Cursor *cursor, const char *characters)
{
  for (const char *at = cursor->at; *at != '\0' && *at != '/'; at = pz_skip_blanks (at + 1))
    if (strchr (characters, *at) == NULL || strcspn (at, WORD_ENDS) != 1)
      return FALSE;
  return TRUE;
}

/* Passes the ticks, the notes and the history behind a board, and returns how many rows
 * start them. After a blank line only ticks still belong to the file. */
static guint
skip_trailer (PzImport *import, Cursor *cursor)
{
  gboolean in_rows = TRUE;
  guint rows = 0;

  for (Cursor next = *cursor; next_record (&next); *cursor = next)
    {
      const gboolean starts_line = next.line.number > cursor->line.number;

      if (next.line.number > cursor->line.number + 1 && !is_row_of (&next, ".-"))
        break;
      if (starts_line && strchr (next.at, '"') == NULL && import->starts_format (next.at))
        break;
      in_rows &= is_row_of (&next, ".#+-0123456789");
      rows += in_rows;
      if (pz_skip_word (next.at, "\"variant\"") != NULL)
        pz_classic_warn_of_variant (import);
    }
  return rows;
}

static void
read_file (PzImport *import, PzLine *line)
{
  Cursor cursor = { *line, line->text };
  g_autoptr (GError) error = NULL;
  g_autoptr (PzGrid) grid = parse_board (&cursor, &error);
  const Cursor fault = cursor;
  const guint more_rows = skip_trailer (import, &cursor);

  if (grid != NULL && more_rows % grid->height != 0)
    pz_import_warn (import, _ ("The file has more rows than it says, and those were left out."));

  if (grid != NULL)
    pz_classic_add (import, grid);
  else
    pz_import_refuse (import, fault.line.number, pz_line_column (&fault.line, fault.at), error);

  /* An old file ends in its own address. */
  pz_grid_replace (&import->last_grid, grid);
  *line = cursor.line;
  pz_line_advance (line);
}

PzGrid *
pz_pzprv3_parse (PzImport *import, const char **cursor, GError **error)
{
  Cursor place = { { *cursor, 1, *cursor }, *cursor };
  PzGrid *grid = parse_board (&place, error);

  *cursor = place.at;
  if (grid != NULL)
    skip_trailer (import, &place);
  return grid;
}

static void
write_file (GString *text, const PzPuzzle *puzzle)
{
  const PzGrid *grid = puzzle->grid;

  g_string_append_printf (text, "pzprv3\nlightup\n%u\n%u\n", grid->height, grid->width);
  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    {
      const PzToken token = grid->cells[cell];

      if (pz_akari_is_clue (token))
        g_string_append_printf (text, "%u ", pz_akari_clue_value (token));
      else
        g_string_append (text, pz_akari_is_wall (token) ? "- " : ". ");
      if (pz_grid_column (grid, cell) == grid->width - 1)
        g_string_append_c (text, '\n');
    }
}

const PzFormat pz_pzprv3_format = {
  "pzprv3",  &pz_akari_kind,      pz_pzprv3_starts,
  read_file, .write = write_file, .needs_blank_line = TRUE,
};
