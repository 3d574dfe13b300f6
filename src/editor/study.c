#include "editor/study.h"

#include "core/report.h"

PzStudy *
pz_study_new (const PzBoard *board, const PzReport *report)
{
  PzStudy *study = g_new (PzStudy, 1);

  *study = (PzStudy){ pz_board_ref (board), pz_report_ref (report) };
  return study;
}

void
pz_study_free (PzStudy *study)
{
  pz_board_unref (study->board);
  pz_report_unref (study->report);
  g_free (study);
}
