/* The smallest fixes that can be found for a MathMaster board's findings. */

#include <glib/gi18n.h>

#include "core/check.h"
#include "core/edit.h"
#include "kinds/mathmaster/check.h"
#include "kinds/mathmaster/parts.h"
#include "kinds/mathmaster/repair/context.h"
#include "kinds/mathmaster/report.h"

#define ALTERNATIVES 3

/* How many further fixes may join one that is not enough by itself. */
#define MOST_FOLLOW_UPS 3

/* What one repair may spend on checks. A check costs one, and more on a large or hard board. */
#define CHECKS 1200
#define BLANKS_PER_CHECK 16
#define UNDECIDED_CHECK (CHECKS / 3)

/* A fix that has been checked. It owns its members. */
typedef struct
{
  const PzFinding *mends; /* borrowed */
  PzPuzzle *puzzle;
  char *summary;
  guint changes;
  guint errors; /* that are left: a bit for each row of the table below */
} Offer;

static void
clear_offer (Offer *offer)
{
  g_clear_pointer (&offer->puzzle, pz_puzzle_unref);
  g_clear_pointer (&offer->summary, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Offer, clear_offer)

static void
mend_second_answer (PzMathRepairContext *context)
{
  if (context->intended != NULL)
    pz_math_reveal_cells (context);
  else
    pz_math_choose_answer (context);
}

static void
mend_search_limit (PzMathRepairContext *context)
{
  if (context->intended != NULL && pz_report_verdict (context->report) == PZ_VERDICT_UNDECIDED)
    pz_math_reveal_cells (context);
}

/* Every error that a check can find. Of two fixes as small, the one for the stored solution or the
 * tray goes before the one that changes the grid. */
static const struct
{
  const PzFindingCode *code;
  void (*mend) (PzMathRepairContext *context); /* may be NULL */
} errors_in_order[] = {
  { &pz_finding_search_limit, mend_search_limit },
  { &pz_math_nothing_hidden, pz_math_mend_nothing_hidden },
  { &pz_math_inexact_division, pz_math_mend_fractions },
  { &pz_math_missing_tile, pz_math_mend_missing_tiles },
  { &pz_finding_wrong_solution, pz_math_mend_wrong_solution },
  { &pz_math_decoy_opens_answer, pz_math_mend_decoys },
  { &pz_finding_multiple_solutions, mend_second_answer },
  { &pz_finding_no_solution, pz_math_mend_no_solution },
  { &pz_math_malformed_equation, pz_math_mend_shape },
  { &pz_finding_empty_board, NULL },
};

/* @except may be NULL. */
static guint
errors_of (const PzReport *report, const PzFindingCode *except)
{
  guint errors = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (errors_in_order); i++)
    if (errors_in_order[i].code != except
        && pz_report_find (report, errors_in_order[i].code) != NULL)
      errors |= 1U << i;
  return errors;
}

/* Each error that is left will take another change at least. */
static int
compare_offers (gconstpointer a, gconstpointer b)
{
  const Offer *one = a;
  const Offer *other = b;
  const int errors = __builtin_popcount (one->errors) - __builtin_popcount (other->errors);
  const int changes = (int) one->changes - (int) other->changes + errors;

  return changes != 0 ? changes : errors;
}

/* A new array of Offer, best first. @context has its puzzle, report, budget and limits set. */
static GArray *
gather_offers (PzMathRepairContext context)
{
  g_autoptr (PzMathShape) shape = pz_math_shape_new (context.puzzle->grid);

  context.shape = shape;
  context.intended = pz_math_intended_answer (context.puzzle, context.report);
  context.breadth = context.depth == 0 ? ALTERNATIVES : 1;
  context.offers = g_array_new (FALSE, FALSE, sizeof (Offer));
  g_array_set_clear_func (context.offers, (GDestroyNotify) clear_offer);

  /* Where the order is all that is wrong, every other change would spoil a sound board. */
  context.finding = pz_report_find (context.report, &pz_finding_wrong_solution);
  if (context.finding != NULL && pz_math_offer_other_order (&context))
    return context.offers;

  for (gsize i = 0; i < G_N_ELEMENTS (errors_in_order) && *context.checks_left > 0; i++)
    {
      context.finding = pz_report_find (context.report, errors_in_order[i].code);
      if (context.finding != NULL && errors_in_order[i].mend != NULL)
        errors_in_order[i].mend (&context);
    }
  g_array_sort (context.offers, compare_offers);
  return context.offers;
}

/* NULL when cancelled, or when there is nothing left to spend. */
static PzReport *
check_offer (const PzMathRepairContext *context, Offer *offer)
{
  guint cost = 1 + context->shape->n_blanks / BLANKS_PER_CHECK;
  PzReport *report =
      *context->checks_left > 0 ? pz_check_puzzle (offer->puzzle, context->budget, NULL) : NULL;

  if (report == NULL)
    {
      *context->checks_left = 0;
      return NULL;
    }
  if (pz_report_find (report, &pz_finding_search_limit) != NULL)
    cost += UNDECIDED_CHECK;
  *context->checks_left -= MIN (cost, *context->checks_left);
  offer->errors = errors_of (report, NULL);
  return report;
}

/* Joins to @offer the best fix for what it leads to. FALSE if there is none. */
static gboolean
follow_up (const PzMathRepairContext *context, Offer *offer, const PzReport *report)
{
  g_autoptr (GArray) offers =
      gather_offers ((PzMathRepairContext){ .puzzle = offer->puzzle,
                                            .report = report,
                                            .constraints = context->constraints,
                                            .budget = context->budget,
                                            .allowance = context->allowance,
                                            .depth = context->depth + 1,
                                            .checks_left = context->checks_left });
  const Offer *next;
  Offer joined;

  if (offers->len == 0)
    return FALSE;
  next = &g_array_index (offers, Offer, 0);
  joined = (Offer){ offer->mends, pz_puzzle_ref (next->puzzle),
                    pz_fix_join_orders (offer->summary, next->summary),
                    offer->changes + next->changes, next->errors };
  clear_offer (offer);
  *offer = joined;
  return TRUE;
}

static gboolean
is_on_offer (const PzMathRepairContext *context, const PzPuzzle *puzzle)
{
  for (guint i = 0; i < context->offers->len; i++)
    if (pz_puzzle_equal (g_array_index (context->offers, Offer, i).puzzle, puzzle))
      return TRUE;
  return FALSE;
}

/* A hidden cell's lock holds its value too. */
static gboolean
keeps_locks (const PzMathRepairContext *context, const PzPuzzle *after)
{
  const PzPuzzle *before = context->puzzle;

  return pz_constraints_keep_locks (context->constraints, before->grid, after->grid)
         && (context->intended == NULL
             || pz_constraints_keep_locks (context->constraints, context->intended,
                                           pz_edit_answer (after)));
}

gboolean
pz_math_offer (PzMathRepairContext *context, const PzPuzzle *after, guint changes, char *summary)
{
  const guint tolerated = errors_of (context->report, context->finding->code);
  g_auto (Offer) offer = { context->finding, pz_puzzle_ref (after), g_steal_pointer (&summary),
                           changes, 0 };

  if (!keeps_locks (context, after))
    return FALSE;
  for (guint depth = context->depth; !is_on_offer (context, offer.puzzle); depth++)
    {
      g_autoptr (PzReport) report = check_offer (context, &offer);

      if (report != NULL && (offer.errors & ~tolerated) == 0)
        {
          g_array_append_val (context->offers, offer);
          offer = (Offer){ 0 };
          break;
        }
      if (report == NULL || depth >= MOST_FOLLOW_UPS || context->alone
          || !follow_up (context, &offer, report))
        return FALSE;
    }
  return TRUE;
}

static void
mend_warnings (const PzRepair *repair)
{
  if (pz_report_find (repair->report, &pz_math_rule_unused) != NULL)
    pz_math_mend_unused_rule (repair);
  if (pz_report_find (repair->report, &pz_math_empty_margins) != NULL)
    {
      g_autoptr (PzPuzzle) trimmed = pz_edit_trim (repair->puzzle);

      pz_fixes_add (repair->fixes, &pz_math_empty_margins, repair->puzzle, trimmed,
                    g_strdup (_ ("Trim the empty margins")))
          ->changes = 1;
    }
}

void
pz_math_repair (const PzRepair *repair)
{
  PzMathAllowance allowance = pz_math_allowance (repair->budget);
  guint checks_left = CHECKS * repair->budget->effort;
  g_autoptr (GArray) offers =
      gather_offers ((PzMathRepairContext){ .puzzle = repair->puzzle,
                                            .report = repair->report,
                                            .constraints = repair->constraints,
                                            .budget = repair->budget,
                                            .allowance = &allowance,
                                            .checks_left = &checks_left });

  for (guint i = 0; i < offers->len; i++)
    {
      Offer *offer = &g_array_index (offers, Offer, i);
      PzFix *fix = pz_fixes_add (repair->fixes, offer->mends->code, repair->puzzle, offer->puzzle,
                                 g_steal_pointer (&offer->summary));

      fix->changes = offer->changes;
      if (fix->cells->len == 0)
        g_array_append_vals (fix->cells, offer->mends->cells->data, offer->mends->cells->len);
    }
  if (pz_report_verdict (repair->report) == PZ_VERDICT_APPROVED)
    mend_warnings (repair);
}
