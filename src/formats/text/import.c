#include "formats/text/import.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "formats/spelling/rules.h"

#define CELLS_IN_ANY_FILE (16 * 1024 * 1024)
#define CELLS_FOR_EACH_BYTE 8

guint64
pz_import_most_cells (gsize length)
{
  return (guint64) CELLS_IN_ANY_FILE + (guint64) length * CELLS_FOR_EACH_BYTE;
}

void
pz_import_warn (PzImport *import, const char *sentence)
{
  g_string_append_printf (import->warning, "%s%s", import->warning->len > 0 ? " " : "", sentence);
}

void
pz_import_limit_boards (PzImport *import, guint count)
{
  if (import->past_limit || count <= PZ_MAX_BOARDS)
    return;
  import->past_limit = TRUE;
  pz_problems_add (import->problems, import->name, 0, 0,
                   _ ("The pack has more boards than the limit of %u"), PZ_MAX_BOARDS);
}

/* Boards that cannot be read count too, which bounds the list of problems. */
static void
end_board (PzImport *import)
{
  g_string_truncate (import->warning, 0);
  g_clear_pointer (&import->last_grid, pz_grid_unref);
  pz_import_limit_boards (import, pz_pack_size (import->pack) + import->problems->len);
}

void
pz_import_add (PzImport *import, PzPuzzle *puzzle, const char *title)
{
  g_autoptr (PzBoard) board = NULL;

  if (pz_grid_area (puzzle->grid) > import->cells_left)
    {
      import->past_limit = TRUE;
      pz_problems_add (import->problems, import->name, 0, 0,
                       _ ("The boards have more cells than the limit for a file of this size. "
                          "Split it into smaller files."));
      return;
    }

  pz_rules_apply (import->rules, puzzle);
  board = pz_board_new (puzzle);
  board->states_no_rules = import->rules == NULL;
  board->title = g_strdup (title);
  if (import->warning->len > 0)
    board->import_warning = g_intern_string (import->warning->str);
  if (pz_pack_size (import->pack) == 0)
    import->first_format = import->format;
  import->cells_left -= pz_grid_area (puzzle->grid);
  pz_pack_add (import->pack, board);
  end_board (import);
}

void
pz_import_refuse (PzImport *import, guint line, guint column, const GError *error)
{
  pz_problems_add (import->problems, import->name, line, column, "%s", error->message);
  end_board (import);
}

PzGrid *
pz_import_new_grid (const PzKind *kind, guint width, guint height, GError **error)
{
  if (width == 0 || height == 0)
    {
      g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
                   _ ("There must be at least 1 row and 1 column"));
      return NULL;
    }
  if (width > kind->max_side || height > kind->max_side)
    {
      g_set_error (error, PZ_ERROR, PZ_ERROR_LIMIT,
                   /* Translators: %s is "Akari" or "MathMaster". */
                   _ ("The board is too large: the limit for %s is %u rows and %u columns"),
                   kind->title, kind->max_side, kind->max_side);
      return NULL;
    }
  return pz_grid_new (width, height);
}

void
pz_import_set_row_error (GError **error, guint row, guint count, guint width)
{
  g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
               ngettext ("Row %u has %u cell, but the grid is %u wide",
                         "Row %u has %u cells, but the grid is %u wide", count),
               row + 1, count, width);
}
