#include "batch/candidates.h"

#include "batch/generate.h"
#include "core/check.h"
#include "core/path.h"

typedef struct
{
  PzCandidates *candidates;
  const PzRangePoint *points;
} Run;

typedef struct
{
  PzCandidate candidate; /* without a board where it is of no use */
  GError *error;
} Attempt;

static void
clear_candidate (gpointer data)
{
  pz_board_unref (((PzCandidate *) data)->board);
}

PzCandidates
pz_candidates_start (const PzNumber *first, const char *last)
{
  const PzCandidates candidates = { first, last, g_array_new (FALSE, FALSE, sizeof (PzCandidate)),
                                    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };

  g_array_set_clear_func (candidates.sorted, clear_candidate);
  return candidates;
}

void
pz_candidates_clear (PzCandidates *candidates)
{
  g_array_unref (candidates->sorted);
  g_hash_table_unref (candidates->fingerprints);
  g_free (candidates->refusal);
}

static gpointer
attempt_point (guint index, const PzBudget *budget, gpointer data)
{
  const Run *run = data;
  const PzNumber *first = run->candidates->first;
  g_auto (PzNumber) number = *first;
  Attempt *attempt = g_new0 (Attempt, 1);
  g_autoptr (PzBoard) board = NULL;
  g_autoptr (PzReport) report = NULL;
  g_autoptr (PzPath) path = NULL;
  gboolean fallback = FALSE;

  /* An export rates a board at the board's own effort. */
  const PzBudget own = { .effort = 1, .cancellable = budget->cancellable };

  number.seed += run->candidates->seeds_used + index;
  number.settings = pz_range_blend (first->kind, first->settings, run->candidates->last,
                                    run->points[index], number.seed);
  board = pz_generate_board (&number, budget, &fallback, &attempt->error);
  if (board != NULL && !fallback)
    report = pz_check (board, &own, &attempt->error);
  if (report == NULL || pz_report_verdict (report) != PZ_VERDICT_APPROVED)
    return attempt;

  path = pz_path_outline (board->puzzle, report, &own);
  attempt->candidate = (PzCandidate){ pz_board_ref (board), run->points[index], path->challenge };
  return attempt;
}

static void
take_attempt (guint index, gpointer result, gpointer data)
{
  PzCandidates *candidates = ((Run *) data)->candidates;
  g_autofree Attempt *attempt = result;
  g_autoptr (GError) error = attempt->error;
  PzBoard *board = attempt->candidate.board;

  if (error != NULL)
    {
      g_free (candidates->refusal);
      candidates->refusal = g_strdup (error->message);
    }
  if (board == NULL)
    return;
  if (g_hash_table_add (candidates->fingerprints, pz_puzzle_fingerprint (board->puzzle)))
    g_array_append_val (candidates->sorted, attempt->candidate);
  else
    pz_board_unref (board);
}

static int
compare_challenges (gconstpointer first, gconstpointer second)
{
  const PzCandidate *a = first;
  const PzCandidate *b = second;

  return (a->challenge > b->challenge) - (a->challenge < b->challenge);
}

gboolean
pz_candidates_add (PzCandidates *candidates, const PzRangePoint *points, guint count,
                   const PzParallelOptions *parallel, GError **error)
{
  static const PzParallelSteps steps = { attempt_point, take_attempt };

  if (!pz_parallel_map (parallel, count, &steps, &(Run){ candidates, points }, error))
    return FALSE;
  candidates->seeds_used += count;
  g_array_sort (candidates->sorted, compare_challenges);
  return TRUE;
}
