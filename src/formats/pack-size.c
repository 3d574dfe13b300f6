#include "formats/pack-size.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "formats/json/board.h"
#include "formats/pack-writer.h"
#include "formats/read.h"

/* An entry stands two levels deep, after a comma. The first has none, but moves the "]" down. */
#define ENTRY_MARGIN 2
#define BEFORE_ENTRY strlen (",\n    ")
#define AFTER_ENTRIES (strlen ("\n  ") - strlen (","))

gsize
pz_board_saved_size (const PzBoard *board)
{
  guint *known = &((PzBoard *) board)->saved_size;

  if (g_atomic_int_get (known) == 0)
    {
      g_autoptr (GString) text = g_string_new (NULL);

      pz_json_write_board (&(PzJsonWriter){ .text = text, .margin = ENTRY_MARGIN }, board);
      g_atomic_int_set (known, (guint) (BEFORE_ENTRY + text->len));
    }
  return (guint) g_atomic_int_get (known);
}

gsize
pz_pack_frame_size (const PzPack *pack)
{
  g_auto (PzSpool) spool = { .text = g_string_new (NULL), .stays_in_memory = TRUE };
  g_autoptr (GError) too_large = NULL;

  pz_pack_writer_finish (pz_pack_writer_new (pack, &spool), &too_large);
  return pz_spool_size (&spool);
}

static void
add_entry (const PzBoard *board, const char *unreadable, gpointer size)
{
  *(gsize *) size +=
      board != NULL ? pz_board_saved_size (board) : BEFORE_ENTRY + strlen (unreadable);
}

gsize
pz_pack_saved_size (const PzPack *pack)
{
  gsize entries = 0;

  pz_pack_foreach_entry (pack, add_entry, &entries);
  return pz_pack_frame_size (pack) + (entries > 0 ? entries + AFTER_ENTRIES : 0);
}

gboolean
pz_pack_fits (const PzPack *pack, GError **error)
{
  if (pz_pack_size (pack) + pack->unreadable->len > PZ_MAX_BOARDS)
    g_set_error (error, PZ_ERROR, PZ_ERROR_LIMIT, _ ("A pack holds at most %u boards"),
                 PZ_MAX_BOARDS);
  else if (pz_pack_saved_size (pack) > PZ_MAX_FILE_SIZE)
    g_set_error (error, PZ_ERROR, PZ_ERROR_LIMIT,
                 _ ("The pack would be larger than the limit of %u MiB for a file"),
                 PZ_MAX_FILE_MEBIBYTES);
  else
    return TRUE;
  return FALSE;
}
