#include "batch/repair.h"

#include "core/check.h"
#include "core/fix.h"

/* Each fix takes an error away and brings no new one, and no kind has so many sorts of error. */
#define MOST_ROUNDS 32

typedef struct
{
  PzReport *report; /* of the board as it was */
  GError *error;
  PzBoard *approved;  /* NULL if it could not be mended */
  GPtrArray *changes; /* strings */
} Attempt;

typedef struct
{
  const PzPack *pack;
  PzOutcome *outcome;
} Run;

/* A new board, or NULL if no fix is on offer. */
static PzBoard *
apply_best_fix (const PzBoard *board, const PzReport *report, const PzBudget *budget,
                GPtrArray *changes)
{
  const PzBudget own = pz_budget_for_board (budget, board);
  g_autoptr (GPtrArray) fixes = pz_fixes_find (board->puzzle, report, &own);
  const PzFix *best;

  if (fixes->len == 0)
    return NULL;
  best = g_ptr_array_index (fixes, 0);
  g_ptr_array_add (changes, g_strdup (best->summary));
  return pz_board_with_puzzle (board, best->puzzle);
}

/* A new reference to an approved board, or NULL. */
static PzBoard *
mend (const PzBoard *board, const PzReport *report, const PzBudget *budget, GPtrArray *changes)
{
  g_autoptr (PzBoard) changed = NULL;
  g_autoptr (PzReport) recheck = NULL;

  if (pz_report_verdict (report) == PZ_VERDICT_APPROVED)
    return pz_board_ref (board);
  if (pz_report_verdict (report) == PZ_VERDICT_REJECTED && changes->len < MOST_ROUNDS)
    changed = apply_best_fix (board, report, budget, changes);
  if (changed != NULL)
    recheck = pz_check (changed, budget, NULL);
  return recheck != NULL ? mend (changed, recheck, budget, changes) : NULL;
}

static gpointer
attempt_board (guint index, const PzBudget *budget, gpointer data)
{
  const Run *run = data;
  const PzBoard *board = pz_pack_board (run->pack, index);
  Attempt *attempt = g_new0 (Attempt, 1);

  attempt->changes = g_ptr_array_new_with_free_func (g_free);
  attempt->report = pz_check (board, budget, &attempt->error);
  if (attempt->report != NULL)
    attempt->approved = mend (board, attempt->report, budget, attempt->changes);
  return attempt;
}

static guint
weigh_board (guint index, gpointer data)
{
  const Run *run = data;

  return pz_board_weight (pz_pack_board (run->pack, index));
}

static void
take_attempt (guint index, gpointer result, gpointer data)
{
  const Run *run = data;
  const PzBoard *board = pz_pack_board (run->pack, index);
  g_autofree Attempt *attempt = result;
  g_autoptr (PzReport) report = attempt->report;
  g_autoptr (GError) error = attempt->error;
  g_autoptr (PzBoard) approved = attempt->approved;
  g_autoptr (GPtrArray) changes = attempt->changes;

  pz_pack_add (run->outcome->pack, approved != NULL ? approved : board);
  if (approved == NULL)
    pz_outcome_remark_verdict (run->outcome, board, report, error);
  for (guint i = 0; approved != NULL && i < changes->len; i++)
    pz_outcome_remark (run->outcome, PZ_REMARK_CHANGE, board, "%s",
                       (const char *) g_ptr_array_index (changes, i));
}

PzOutcome *
pz_repair (const PzPack *pack, const PzParallelOptions *parallel, GError **error)
{
  static const PzParallelSteps steps = { attempt_board, take_attempt, weigh_board };
  g_autoptr (PzOutcome) outcome = pz_outcome_new (pack);
  Run run = { pack, outcome };

  g_ptr_array_unref (outcome->pack->unreadable);
  outcome->pack->unreadable = g_ptr_array_ref (pack->unreadable);
  if (!pz_parallel_map (parallel, pz_pack_size (pack), &steps, &run, error))
    return NULL;
  return g_steal_pointer (&outcome);
}
