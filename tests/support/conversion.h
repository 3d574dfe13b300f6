/* Writing a single board in any format. */
#pragma once

#include "formats/write.h"

/* As a pack without a title. */
static inline PzConversion *
write_board (const PzBoard *board, const PzFormat *format)
{
  g_autoptr (PzPack) pack = pz_pack_new ();

  pz_pack_add (pack, board);
  return pz_write_pack (pack, format, NULL);
}

/* Whether @format can hold @puzzle at all, if need be without its rules. */
static inline gboolean
format_holds (const PzFormat *format, const PzPuzzle *puzzle)
{
  g_autoptr (PzBoard) board = pz_board_new (puzzle);
  g_autoptr (PzConversion) conversion = write_board (board, format);

  return conversion->n_written == 1;
}
