#include "formats/write.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "core/text.h"
#include "formats/loss.h"
#include "formats/read.h"
#include "formats/text/import.h"

/* The board that a reader finds in @text, if that is @puzzle under @title and nothing else. */
static PzBoard *
read_back (const GString *text, const PzPuzzle *puzzle, const char *title)
{
  g_autoptr (GPtrArray) problems = pz_problems_new ();
  g_autoptr (GBytes) bytes = g_bytes_new_static (text->str, text->len);
  g_autoptr (PzPack) pack = pz_read_bytes (bytes, "", NULL, problems);
  const PzBoard *board = pack != NULL && pz_pack_size (pack) == 1 ? pz_pack_board (pack, 0) : NULL;

  if (board == NULL || problems->len > 0 || board->puzzle->kind != puzzle->kind
      || !pz_grid_equal (board->puzzle->grid, puzzle->grid) || g_strcmp0 (board->title, title) != 0)
    return NULL;
  return pz_board_ref (board);
}

/* Puts @puzzle in @text, and returns it as a reader will find it, or NULL if it would not. */
static PzBoard *
spell (GString *text, const PzFormat *format, const PzPuzzle *puzzle, const char *title)
{
  g_string_truncate (text, 0);
  if (title != NULL)
    g_string_append_printf (text, "%s\n", title);
  format->write (text, puzzle);
  return read_back (text, puzzle, title);
}

static gboolean
is_printable (const char *title)
{
  for (const char *at = title; *at != '\0'; at = g_utf8_next_char (at))
    if (g_unichar_iscntrl (g_utf8_get_char (at)))
      return FALSE;
  return TRUE;
}

/* A title that could be taken for anything else, by a reader or a terminal, is left out. */
static PzBoard *
spell_board (GString *text, const PzFormat *format, const PzBoard *board)
{
  g_autoptr (PzBoard) untitled = spell (text, format, board->puzzle, NULL);
  PzBoard *titled;

  if (untitled == NULL || !format->has_titles || pz_text_is_empty (board->title)
      || !is_printable (board->title))
    return g_steal_pointer (&untitled);
  titled = spell (text, format, board->puzzle, board->title);
  return titled != NULL ? titled : spell (text, format, board->puzzle, NULL);
}

/* A new sentence that says why @format has no room for @puzzle, or NULL. */
static char *
find_obstacle (const PzFormat *format, const PzPuzzle *puzzle)
{
  if (format->kind != NULL && puzzle->kind != format->kind)
    /* Translators: %s is a kind of puzzle, such as "Akari". */
    return g_strdup_printf (_ ("This format holds only %s boards."), format->kind->title);
  return format->obstacle != NULL ? g_strdup (format->obstacle (puzzle)) : NULL;
}

static gboolean
check_limits (const GString *text, guint boards, guint64 cells, GError **error)
{
  if (text->len <= PZ_MAX_FILE_SIZE && boards <= PZ_MAX_BOARDS
      && cells <= pz_import_most_cells (text->len))
    return TRUE;
  g_set_error (
      error, PZ_ERROR, PZ_ERROR_LIMIT,
      _ ("The result would be past the limits of one file. Convert fewer boards at once."));
  return FALSE;
}

static void
leave_out (PzConversion *conversion, const PzBoard *board, const char *reason)
{
  /* Translators: %s is a kind of puzzle, such as "MathMaster". */
  g_autofree char *unread =
      g_strdup_printf (_ ("As plain text, this unfinished grid would not be read as %s."),
                       board->puzzle->kind->title);

  g_ptr_array_add (conversion->refusals,
                   /* Translators: the name of a board, then a sentence that gives the reason. */
                   g_strdup_printf (_ ("“%s” was left out. %s"), pz_board_name (board),
                                    reason != NULL ? reason : unread));
}

static GBytes *
write_boards (PzConversion *conversion, const PzPack *pack, const PzFormat *format, GError **error)
{
  g_autoptr (GString) all = g_string_new (NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (PzLosses) losses = pz_losses_new ();
  guint64 cells = 0;

  for (guint i = 0; i < pz_pack_size (pack) && all->len <= PZ_MAX_FILE_SIZE; i++)
    {
      const PzBoard *board = pz_pack_board (pack, i);
      g_autofree char *reason = find_obstacle (format, board->puzzle);
      g_autoptr (PzBoard) written = reason == NULL ? spell_board (text, format, board) : NULL;

      if (written == NULL)
        {
          leave_out (conversion, board, reason);
          continue;
        }
      if (conversion->n_written++ > 0 && format->needs_blank_line)
        g_string_append_c (all, '\n');
      g_string_append (all, text->str);
      cells += pz_grid_area (board->puzzle->grid);
      pz_losses_compare (losses, board, written);
    }

  pz_losses_tell (losses, pack, conversion->losses);
  if (!check_limits (all, conversion->n_written, cells, error))
    return NULL;
  return g_string_free_to_bytes (g_steal_pointer (&all));
}

PzConversion *
pz_write_pack (const PzPack *pack, const PzFormat *format, GError **error)
{
  PzConversion *conversion = g_new0 (PzConversion, 1);

  conversion->losses = g_ptr_array_new_with_free_func (g_free);
  conversion->refusals = g_ptr_array_new_with_free_func (g_free);
  if (format->write_pack != NULL)
    {
      conversion->bytes = format->write_pack (pack, error);
      conversion->n_written = pz_pack_size (pack);
    }
  else
    conversion->bytes = write_boards (conversion, pack, format, error);

  if (conversion->bytes == NULL)
    g_clear_pointer (&conversion, pz_conversion_free);
  return conversion;
}

void
pz_conversion_free (PzConversion *conversion)
{
  g_clear_pointer (&conversion->bytes, g_bytes_unref);
  g_ptr_array_unref (conversion->losses);
  g_ptr_array_unref (conversion->refusals);
  g_free (conversion);
}
