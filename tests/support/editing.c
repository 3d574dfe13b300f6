#include "support/editing.h"

PzPack *
akari_pack_from_text (const char *grids)
{
  g_auto (GStrv) each = g_strsplit (grids, " ", -1);
  PzPack *pack = pz_pack_new ();

  for (guint i = 0; each[i] != NULL; i++)
    {
      g_autoptr (PzPuzzle) puzzle = akari_from_text (each[i], PZ_AKARI_GOAL_PAR);
      g_autoptr (PzBoard) board = pz_board_new (puzzle);

      board->id = g_strdup_printf ("%c", 'a' + i);
      pz_pack_add (pack, board);
    }
  return pack;
}

PzDocument *
document_from_text (const char *grids)
{
  g_autoptr (PzPack) pack = akari_pack_from_text (grids);
  PzDocument *document = pz_document_new ();

  pz_document_load (document, pack, NULL, FALSE);
  return document;
}

void
draw_akari (PzDocument *document, const char *rows, const char *gesture)
{
  g_autoptr (PzPuzzle) puzzle = akari_from_text (rows, PZ_AKARI_GOAL_PAR);

  pz_document_set_puzzle (document, puzzle, gesture);
}
