/* A board with its report: the input of a job that looks deeper than the check. */
#pragma once

#include "core/board.h"
#include "editor/job.h"

/* It owns its members. */
typedef struct
{
  PzBoard *board;
  PzReport *report;
} PzStudy;

PzStudy *pz_study_new (const PzBoard *board, const PzReport *report);
void pz_study_free (PzStudy *study);

static inline PzBudget
pz_study_budget (const PzStudy *study, const PzWorker *worker)
{
  return pz_worker_budget (worker, study->board->effort);
}
