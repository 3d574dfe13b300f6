#include "batch/repair.h"

#include "core/check.h"
#include "core/obstacle.h"
#include "core/repair.h"

/* Each fix takes an error away and brings no new one, and no kind has so many sorts of error. */
#define MOST_ROUNDS 32

/* An assistant may try the seeds that follow its own. */
#define SEEDS_PER_BOARD 1000

typedef struct
{
  PzReport *report; /* of the board as it was; NULL where @error says it all */
  GError *error;
  char *obstacle;     /* the constraint that left it without a fix; may be NULL */
  PzBoard *approved;  /* NULL if it could not be mended */
  GPtrArray *changes; /* strings */
  gboolean omits_effects;
} Attempt;

typedef struct
{
  const PzPack *pack;
  const PzFinishOptions *finishing; /* NULL in a repair */
  PzOutcome *outcome;
} Run;

/* A new board, or NULL if no fix is on offer. */
static PzBoard *
apply_best_fix (const PzBoard *board, const PzReport *report, const PzConstraints *constraints,
                const PzBudget *budget, Attempt *attempt)
{
  const PzBudget own = pz_budget_for_board (budget, board);
  g_autoptr (GPtrArray) fixes = pz_fixes_find (board->puzzle, report, constraints, &own);
  const PzFix *best;

  if (fixes->len == 0)
    {
      attempt->obstacle = pz_fixes_find_obstacle (board->puzzle, report, constraints, &own);
      return NULL;
    }
  best = g_ptr_array_index (fixes, 0);
  g_ptr_array_add (attempt->changes, best->effect != NULL && !attempt->omits_effects
                                         ? g_strdup_printf ("%s (%s)", best->summary, best->effect)
                                         : g_strdup (best->summary));
  return pz_board_with_puzzle (board, best->puzzle);
}

/* A new reference to an approved board, or NULL. */
static PzBoard *
mend (const PzBoard *board, const PzReport *report, const PzConstraints *constraints,
      const PzBudget *budget, Attempt *attempt)
{
  g_autoptr (PzBoard) changed = NULL;
  g_autoptr (PzReport) recheck = NULL;

  if (pz_report_verdict (report) == PZ_VERDICT_APPROVED)
    return pz_board_ref (board);
  if (pz_report_verdict (report) == PZ_VERDICT_REJECTED && attempt->changes->len < MOST_ROUNDS)
    changed = apply_best_fix (board, report, constraints, budget, attempt);
  if (changed != NULL)
    recheck = pz_check (changed, budget, NULL);
  return recheck != NULL ? mend (changed, recheck, constraints, budget, attempt) : NULL;
}

static void
repair_board (const PzBoard *board, const PzConstraints *constraints, const PzBudget *budget,
              Attempt *attempt)
{
  attempt->report = pz_check (board, budget, &attempt->error);
  if (attempt->report != NULL)
    attempt->approved = mend (board, attempt->report, constraints, budget, attempt);
}

PzBoard *
pz_repair_board (const PzBoard *board, const PzPack *pack, const PzBudget *budget,
                 GPtrArray *changes)
{
  g_auto (PzConstraints) constraints = pz_constraints_read (board, pack);
  g_autoptr (PzReport) report = pz_check (board, budget, NULL);
  Attempt attempt = { .changes = changes, .omits_effects = TRUE };
  PzBoard *approved = report != NULL ? mend (board, report, &constraints, budget, &attempt) : NULL;

  g_free (attempt.obstacle);
  return approved;
}

static void
finish_board (const PzBoard *board, const PzConstraints *constraints, guint32 seed,
              const PzBudget *budget, Attempt *attempt)
{
  const PzBudget own = pz_budget_for_board (budget, board);
  g_autoptr (PzPuzzle) puzzle = pz_finish (board->puzzle->kind->authoring->finish, board->puzzle,
                                           constraints, seed, &own, &attempt->error);
  g_autoptr (PzBoard) finished = NULL;

  if (puzzle == NULL)
    return;
  finished = pz_puzzle_equal (puzzle, board->puzzle) ? pz_board_ref (board)
                                                     : pz_board_with_puzzle (board, puzzle);
  attempt->report = pz_check (finished, budget, &attempt->error);
  if (attempt->report != NULL && pz_report_verdict (attempt->report) == PZ_VERDICT_APPROVED)
    attempt->approved = g_steal_pointer (&finished);
}

static gpointer
attempt_board (guint index, const PzBudget *budget, gpointer data)
{
  const Run *run = data;
  const PzFinishOptions *finishing = run->finishing;
  const PzBoard *board = pz_pack_board (run->pack, index);
  g_auto (PzConstraints) constraints = pz_constraints_read (board, run->pack);
  Attempt *attempt = g_new0 (Attempt, 1);

  attempt->changes = g_ptr_array_new_with_free_func (g_free);
  if (finishing == NULL)
    {
      repair_board (board, &constraints, budget, attempt);
      return attempt;
    }

  constraints.fresh = FALSE;
  if (finishing->clues != 0)
    constraints.clues = finishing->clues;
  if (finishing->grade != PZ_GRADE_NONE)
    constraints.grade = finishing->grade;
  /* Sketches of one shape must not become one puzzle. */
  finish_board (board, &constraints, finishing->seed + index * SEEDS_PER_BOARD, budget, attempt);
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
  g_autofree char *obstacle = attempt->obstacle;
  g_autoptr (PzBoard) approved = attempt->approved;
  g_autoptr (GPtrArray) changes = attempt->changes;

  pz_pack_add (run->outcome->pack, approved != NULL ? approved : board);
  if (obstacle != NULL || (report == NULL && run->finishing != NULL))
    pz_outcome_remark (run->outcome, PZ_REMARK_FAILURE, board, "%s",
                       obstacle != NULL ? obstacle : error->message);
  else if (approved == NULL)
    pz_outcome_remark_verdict (run->outcome, board, report, error);
  for (guint i = 0; approved != NULL && i < changes->len; i++)
    pz_outcome_remark (run->outcome, PZ_REMARK_CHANGE, board, "%s",
                       (const char *) g_ptr_array_index (changes, i));
}

static PzOutcome *
revise (const PzPack *pack, const PzFinishOptions *finishing, const PzParallelOptions *parallel,
        GError **error)
{
  static const PzParallelSteps steps = { attempt_board, take_attempt, weigh_board };
  g_autoptr (PzOutcome) outcome = pz_outcome_new (pack);
  Run run = { pack, finishing, outcome };

  g_ptr_array_unref (outcome->pack->unreadable);
  outcome->pack->unreadable = g_ptr_array_ref (pack->unreadable);
  if (!pz_parallel_map (parallel, pz_pack_size (pack), &steps, &run, error))
    return NULL;
  return g_steal_pointer (&outcome);
}

PzOutcome *
pz_repair (const PzPack *pack, const PzParallelOptions *parallel, GError **error)
{
  return revise (pack, NULL, parallel, error);
}

PzOutcome *
pz_finish_sketches (const PzPack *pack, const PzFinishOptions *options,
                    const PzParallelOptions *parallel, GError **error)
{
  return revise (pack, options, parallel, error);
}
