#include "core/check.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/error.h"
#include "core/kind.h"
#include "core/path.h"
#include "core/stars.h"
#include "core/text.h"

static gboolean
is_absent_or_true (const PzPuzzle *puzzle, const PzGrid *answer)
{
  return answer == NULL || puzzle->kind->verify (puzzle, answer);
}

static gboolean
shows_what_it_counts (const PzReport *report)
{
  switch (report->solutions)
    {
    case PZ_SOLUTIONS_ONE:
      return report->solution != NULL && report->second_solution == NULL;
    case PZ_SOLUTIONS_MANY:
      return report->solution != NULL && report->second_solution != NULL
             && !pz_grid_equal (report->solution, report->second_solution);
    case PZ_SOLUTIONS_NONE:
    case PZ_SOLUTIONS_UNKNOWN:
    default:
      return pz_report_verdict (report) != PZ_VERDICT_APPROVED;
    }
}

static void
report_unread_solution (const PzPuzzle *puzzle, PzReport *report)
{
  const char *json = puzzle->unread_solution.json;
  const char *unfinished = puzzle->kind->unfinished_mark;

  if (json == NULL || (unfinished != NULL && strstr (json, unfinished) != NULL)
      || pz_report_has_flag (report, PZ_FINDING_ENDS_CHECK))
    return;
  pz_report_add (report, &pz_finding_wrong_solution,
                 /* Translators: %s is the reason, a sentence without its full stop. */
                 _ ("The stored solution does not fit the grid. %s."),
                 puzzle->unread_solution.reason);
}

static gboolean
is_verified (const PzPuzzle *puzzle, const PzReport *report)
{
  const PzReportType *type = puzzle->kind->report;

  return shows_what_it_counts (report) && is_absent_or_true (puzzle, report->solution)
         && is_absent_or_true (puzzle, report->second_solution)
         && (type->is_consistent == NULL || type->is_consistent (report));
}

PzReport *
pz_check_puzzle (const PzPuzzle *puzzle, const PzBudget *budget, GError **error)
{
  g_autoptr (PzReport) report = pz_report_new (puzzle->kind);

  puzzle->kind->check (puzzle, budget, report);
  if (g_cancellable_set_error_if_cancelled (budget->cancellable, error))
    return NULL;

  if (!is_verified (puzzle, report))
    {
      g_set_error_literal (error, PZ_ERROR, PZ_ERROR_INTERNAL,
                           _ ("Internal error: the verifier disagrees with the solver, so this "
                              "board cannot be judged"));
      return NULL;
    }
  report_unread_solution (puzzle, report);
  return g_steal_pointer (&report);
}

PzAudit
pz_audit (const PzPuzzle *puzzle, const PzReport *report, const PzBudget *budget, GError **error)
{
  PzAudit audit;

  if (report->solutions == PZ_SOLUTIONS_UNKNOWN
      || pz_report_has_flag (report, PZ_FINDING_ENDS_CHECK)
      || pz_report_find (report, &pz_finding_search_limit) != NULL)
    return PZ_AUDIT_UNCONFIRMED;

  audit = puzzle->kind->audit (puzzle, report, budget);
  if (audit == PZ_AUDIT_CONTRADICTED)
    g_set_error_literal (error, PZ_ERROR, PZ_ERROR_INTERNAL,
                         _ ("Internal error: the audit disagrees with the solver, so this board "
                            "cannot be judged"));
  return audit;
}

PzBudget
pz_budget_for_board (const PzBudget *budget, const PzBoard *board)
{
  PzBudget own = *budget;

  own.effort = MAX (budget->effort, board->effort);
  return own;
}

static void
warn_too_hard (const PzTechnique *lesson, const PzStep *step, PzReport *report)
{
  PzFinding *finding =
      pz_report_add (report, &pz_finding_lesson_too_hard,
                     _ ("The board teaches “%s”, but round %u needs “%s”, which comes later. %s"),
                     _ (lesson->title), step->round, _ (step->technique->title), step->sentence);

  for (guint i = 0; i < step->moves->len; i++)
    pz_finding_add_cell (finding, g_array_index (step->moves, PzMove, i).cell);
}

static void
compare_with_path (const PzTechnique *lesson, const PzPath *path, PzReport *report)
{
  const PzStep *too_hard = NULL;
  gboolean used = FALSE;

  for (guint i = 0; i < path->steps->len; i++)
    {
      const PzStep *step = g_ptr_array_index (path->steps, i);

      used |= step->technique == lesson;
      /* Both point into the kind's table, which is in teaching order. */
      if (too_hard == NULL && step->technique > lesson)
        too_hard = step;
    }

  if (!used)
    pz_report_add (report, &pz_finding_lesson_skipped,
                   _ ("The board teaches “%s”, but its solve path never uses that."),
                   _ (lesson->title));
  if (too_hard != NULL)
    warn_too_hard (lesson, too_hard, report);
}

/* Warns where the solve path does not suit the technique that @board teaches. */
static void
check_lesson (const PzBoard *board, const PzBudget *budget, PzReport *report)
{
  const PzKind *kind = board->puzzle->kind;
  const PzBudget silent = pz_budget_silent (budget);
  const PzTechnique *lesson;
  g_autoptr (PzPath) path = NULL;

  if (pz_text_is_empty (board->teaches) || report->solution == NULL)
    return;

  lesson = pz_technique_find (kind, board->teaches);
  if (lesson == NULL)
    {
      pz_report_add (report, &pz_finding_lesson_skipped,
                     _ ("The board teaches “%s”, but %s has no technique of that name."),
                     board->teaches, kind->title);
      return;
    }
  path = kind->deduce (board->puzzle, report, &silent);
  compare_with_path (lesson, path, report);
}

PzReport *
pz_check (const PzBoard *board, const PzBudget *budget, GError **error)
{
  const PzBudget own = pz_budget_for_board (budget, board);
  g_autoptr (PzReport) report = pz_check_puzzle (board->puzzle, &own, error);

  if (report == NULL)
    return NULL;

  check_lesson (board, &own, report);
  if (board->puzzle->kind->stars != NULL)
    board->puzzle->kind->stars->check (board, &own, report);
  if (board->import_warning != NULL)
    pz_report_add (report, &pz_finding_import_warning, "%s", board->import_warning);
  if (g_cancellable_set_error_if_cancelled (budget->cancellable, error))
    return NULL;
  return g_steal_pointer (&report);
}

gboolean
pz_board_checks_alike (const PzBoard *a, const PzBoard *b)
{
  return a->effort == b->effort && g_strcmp0 (a->teaches, b->teaches) == 0
         && g_strcmp0 (a->import_warning, b->import_warning) == 0
         && pz_puzzle_equal (a->puzzle, b->puzzle)
         && (a->puzzle->kind->stars == NULL || a->puzzle->kind->stars->are_alike (a, b));
}

static guint
hash_text (const char *text)
{
  return text != NULL ? g_str_hash (text) : 0;
}

guint
pz_board_check_hash (const PzBoard *board)
{
  const PzPuzzle *puzzle = board->puzzle;
  const guint parts[] = {
    puzzle->solution != NULL ? pz_grid_hash (puzzle->solution) : 0,
    hash_text (puzzle->unread_solution.json),
    puzzle->kind->hash (puzzle),
    board->effort,
    hash_text (board->teaches),
    hash_text (board->import_warning),
  };
  guint hash = pz_grid_hash (puzzle->grid);

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    hash = pz_hash_add (hash, parts[i]);
  return hash;
}
