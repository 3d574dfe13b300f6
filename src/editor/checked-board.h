/* A board with its report: the input of a job that looks deeper than the check. */
#pragma once

#include "core/board.h"
#include "editor/job.h"

/* It owns its members. */
typedef struct
{
  PzBoard *board;
  PzReport *report;
} PzCheckedBoard;

PzCheckedBoard *pz_checked_board_new (const PzBoard *board, const PzReport *report);
void pz_checked_board_free (PzCheckedBoard *checked);

static inline PzBudget
pz_checked_board_budget (const PzCheckedBoard *checked, const PzWorker *worker)
{
  return pz_worker_budget (worker, checked->board->effort);
}
