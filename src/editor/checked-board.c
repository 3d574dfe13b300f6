#include "editor/checked-board.h"

#include "core/report.h"

PzCheckedBoard *
pz_checked_board_new (const PzBoard *board, const PzReport *report)
{
  PzCheckedBoard *checked = g_new (PzCheckedBoard, 1);

  *checked = (PzCheckedBoard){ pz_board_ref (board), pz_report_ref (report) };
  return checked;
}

void
pz_checked_board_free (PzCheckedBoard *checked)
{
  pz_board_unref (checked->board);
  pz_report_unref (checked->report);
  g_free (checked);
}
