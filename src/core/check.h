/* The only source of verdicts, for the window, the command line, export and the generators. */
#pragma once

#include "core/board.h"
#include "core/budget.h"
#include "core/report.h"

/* A new report in which every solution has passed the verifier. The search uses the greater of the
 * board's effort and the budget's. Returns NULL only when cancelled, or with PZ_ERROR_INTERNAL. */
PzReport *pz_check (const PzBoard *board, const PzBudget *budget, GError **error);

/* The same for a bare puzzle, so without the warnings about a board's lesson and source. */
PzReport *pz_check_puzzle (const PzPuzzle *puzzle, const PzBudget *budget, GError **error);

/* A second proof of what @report, the check of @puzzle, says of its solutions and their cost. Where
 * the two disagree, it returns PZ_AUDIT_CONTRADICTED and sets PZ_ERROR_INTERNAL. */
PzAudit pz_audit (const PzPuzzle *puzzle, const PzReport *report, const PzBudget *budget,
                  GError **error);

/* @budget with the effort that pz_check() gives @board. */
PzBudget pz_budget_for_board (const PzBudget *budget, const PzBoard *board);

/* Whether pz_check() gives both the same report, and a hash that agrees with it. */
gboolean pz_board_checks_alike (const PzBoard *a, const PzBoard *b);
guint pz_board_check_hash (const PzBoard *board);
