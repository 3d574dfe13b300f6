#include "batch/review.h"

#include <glib/gi18n.h>

#include "batch/repair.h"
#include "batch/similar.h"
#include "core/check.h"
#include "core/house-rules.h"
#include "core/repair.h"

typedef struct
{
  PzReview *review;
  GArray *subjects; /* PzProposal, with only their boards */
} Run;

/* The work on one board. */
typedef struct
{
  const PzPack *pack;
  const PzBudget *budget;
  PzHouseRules *rules;
  GPtrArray *changes; /* strings */
} Subject;

static gboolean
departs (const Subject *subject, const PzBoard *board)
{
  g_autoptr (PzReport) empty = pz_report_new (NULL);
  g_autoptr (PzReport) warned = pz_house_rules_warn (subject->rules, board, empty);

  return warned->findings->len > 0;
}

static PzBoard *
fix_warning (const Subject *subject, const PzBoard *board, const PzReport *report,
             const char **fault)
{
  g_auto (PzConstraints) constraints = pz_constraints_read (board, subject->pack);
  g_autoptr (GPtrArray) fixes =
      pz_fixes_find (board->puzzle, report, &constraints, subject->budget);
  const PzFix *best = fixes->len > 0 ? g_ptr_array_index (fixes, 0) : NULL;

  if (best == NULL)
    return NULL;
  *fault = pz_finding_code_title (best->mends);
  g_ptr_array_add (subject->changes, g_strdup (best->summary));
  return pz_board_with_puzzle (board, best->puzzle);
}

/* The last resort for a design that the house rules leave no room for. */
static PzBoard *
replace (const Subject *subject, const PzBoard *board, const PzReport *report)
{
  const PzParallelOptions parallel = { subject->budget->effort, 1, subject->budget->cancellable };
  g_autoptr (PzPath) path = pz_path_outline (board->puzzle, report, subject->budget);
  const PzLikeness likeness = { board->puzzle, path->grade, board->puzzle, path->grade,
                                path->challenge };
  g_autoptr (PzBoard) made = pz_similar_generate (
      &likeness, subject->pack, pz_grid_hash (board->puzzle->grid) % G_MAXUINT16, &parallel, NULL);
  g_autoptr (PzBoard) replacement = made != NULL ? pz_similar_take_over (board, made) : NULL;

  g_ptr_array_set_size (subject->changes, 0);
  g_ptr_array_add (subject->changes, g_strdup (_ ("Replace it with a similar board")));
  return replacement != NULL ? pz_house_rules_apply (subject->rules, replacement,
                                                     PZ_HOUSE_APPLY_DEPARTED, subject->changes)
                             : NULL;
}

static PzBoard *
find_fix (const Subject *subject, const PzReport *report, PzProposal *proposal)
{
  const PzBoard *board = proposal->before;
  const gboolean approved = pz_report_verdict (report) == PZ_VERDICT_APPROVED;
  g_autoptr (PzBoard) conforming = NULL;
  g_autoptr (PzBoard) repaired = NULL;

  if (approved && !departs (subject, board))
    return fix_warning (subject, board, report, &proposal->fault);

  proposal->fault = pz_finding_code_title (
      approved ? &pz_finding_house_rule : ((const PzFinding *) report->findings->pdata[0])->code);
  conforming =
      pz_house_rules_apply (subject->rules, board, PZ_HOUSE_APPLY_DEPARTED, subject->changes);
  repaired = pz_repair_board (conforming, subject->pack, subject->budget, subject->changes);
  if (repaired != NULL && !departs (subject, repaired))
    {
      proposal->advised = !board->draft;
      return g_steal_pointer (&repaired);
    }
  return repaired != NULL || approved ? replace (subject, board, report) : NULL;
}

static char *
describe_measures (const PzBoard *board, const PzReport *report, const PzBudget *budget)
{
  g_autoptr (PzPath) path = pz_path_outline (board->puzzle, report, budget);
  g_autofree char *summary = pz_report_summarise (report, PZ_SUMMARY_SHORT);

  return g_strjoin (" · ", pz_grade_title (path->grade), summary, NULL);
}

static void
describe_fix (const Subject *subject, const PzReport *report, PzProposal *proposal)
{
  g_autoptr (PzReport) recheck = pz_check (proposal->after, subject->budget, NULL);
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  if (recheck == NULL || pz_report_verdict (recheck) != PZ_VERDICT_APPROVED)
    {
      g_clear_pointer (&proposal->after, pz_board_unref);
      proposal->advised = FALSE;
      return;
    }
  before = describe_measures (proposal->before, report, subject->budget);
  after = describe_measures (proposal->after, recheck, subject->budget);
  /* Translators: %s is a grade and a par, such as "Medium · Par 12". */
  proposal->effect = g_str_equal (before, after) ? g_strdup_printf (_ ("Stays %s"), after)
                                                 : g_strdup_printf ("%s → %s", before, after);
  g_ptr_array_add (subject->changes, NULL);
  proposal->changes = g_strjoinv ("\n", (char **) subject->changes->pdata);
}

static gpointer
propose (guint index, const PzBudget *budget, gpointer data)
{
  PzProposal *proposal = &g_array_index (((Run *) data)->subjects, PzProposal, index);
  const PzBudget own = pz_budget_for_board (budget, proposal->before);
  g_autoptr (PzHouseRules) rules = pz_house_rules_read (proposal->source->pack);
  g_autoptr (GPtrArray) changes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (PzReport) report = pz_check (proposal->before, budget, NULL);
  const Subject subject = { proposal->source->pack, &own, rules, changes };

  if (report != NULL)
    proposal->after = find_fix (&subject, report, proposal);
  if (proposal->after != NULL)
    describe_fix (&subject, report, proposal);
  return proposal;
}

static void
take_proposal (guint index, gpointer proposal, gpointer run)
{
  if (((PzProposal *) proposal)->fault != NULL)
    g_array_append_vals (((Run *) run)->review->proposals, proposal, 1);
}

static void
clear_proposal (gpointer data)
{
  PzProposal *proposal = data;

  g_clear_pointer (&proposal->after, pz_board_unref);
  g_free (proposal->changes);
  g_free (proposal->effect);
}

PzReview *
pz_review_new (const PzInput *input, const GArray *places, const PzParallelOptions *parallel,
               GError **error)
{
  static const PzParallelSteps steps = { propose, take_proposal };
  g_autoptr (PzReview) review = g_atomic_rc_box_new (PzReview);
  g_autoptr (GArray) subjects = g_array_new (FALSE, FALSE, sizeof (PzProposal));

  *review = (PzReview){ pz_input_ref (input), g_array_new (FALSE, FALSE, sizeof (PzProposal)) };
  g_array_set_clear_func (review->proposals, clear_proposal);
  for (guint i = 0; i < input->sources->len; i++)
    {
      const PzSource *source = pz_input_source (input, i);

      for (guint j = 0; j < (places != NULL ? places->len : pz_pack_size (source->pack)); j++)
        {
          const guint place = places != NULL ? g_array_index (places, guint, j) : j;
          const PzProposal subject = { source, place, pz_pack_board (source->pack, place) };

          g_array_append_val (subjects, subject);
        }
    }
  if (!pz_parallel_map (parallel, subjects->len, &steps, &(Run){ review, subjects }, error))
    return NULL;
  return g_steal_pointer (&review);
}

PzReview *
pz_review_ref (const PzReview *review)
{
  return g_atomic_rc_box_acquire ((PzReview *) review);
}

static void
clear_review (gpointer data)
{
  PzReview *review = data;

  g_array_unref (review->proposals);
  pz_input_unref (review->input);
}

void
pz_review_unref (PzReview *review)
{
  g_atomic_rc_box_release_full (review, clear_review);
}
