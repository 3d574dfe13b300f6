#include "kinds/mathmaster/repair.h"

#include <glib/gi18n.h>

#include "core/check.h"
#include "kinds/mathmaster/check.h"
#include "kinds/mathmaster/repair/context.h"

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
  guint errors; /* that are left: a bit for each code */
} Offer;

static void
clear_offer (Offer *offer)
{
  g_clear_pointer (&offer->puzzle, pz_puzzle_unref);
  g_clear_pointer (&offer->summary, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Offer, clear_offer)

static guint
errors_of (const PzReport *report)
{
  guint errors = 0;

  for (PzFindingCode code = 0; pz_finding_code_is_error (code); code++)
    if (pz_report_find (report, code) != NULL)
      errors |= 1U << code;
  return errors;
}

static int
count_errors (guint errors)
{
  return __builtin_popcount (errors);
}

/* Each error that is left will take another change at least. */
static int
compare_offers (gconstpointer a, gconstpointer b)
{
  const Offer *one = a;
  const Offer *other = b;
  const int errors = count_errors (one->errors) - count_errors (other->errors);
  const int changes = (int) one->changes - (int) other->changes + errors;

  return changes != 0 ? changes : errors;
}

static void
mend (PzMathRepairContext *context)
{
  switch (context->finding->code)
    {
    case PZ_FINDING_MALFORMED_EQUATION:
      pz_math_mend_shape (context);
      break;
    case PZ_FINDING_NO_SOLUTION:
      pz_math_mend_no_solution (context);
      break;
    case PZ_FINDING_MULTIPLE_SOLUTIONS:
      if (context->intended != NULL)
        pz_math_reveal_cells (context);
      else
        pz_math_choose_answer (context);
      break;
    case PZ_FINDING_DECOY_OPENS_ANSWER:
      pz_math_mend_decoys (context);
      break;
    case PZ_FINDING_WRONG_SOLUTION:
      pz_math_mend_wrong_solution (context);
      break;
    case PZ_FINDING_MISSING_TILE:
      pz_math_mend_missing_tiles (context);
      break;
    case PZ_FINDING_INEXACT_DIVISION:
      pz_math_mend_fractions (context);
      break;
    case PZ_FINDING_NOTHING_HIDDEN:
      pz_math_mend_nothing_hidden (context);
      break;
    case PZ_FINDING_SEARCH_LIMIT:
      if (context->intended != NULL && pz_report_verdict (context->report) == PZ_VERDICT_UNDECIDED)
        pz_math_reveal_cells (context);
      break;
    default:
      break;
    }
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

  /* From the last code to the first: of two fixes as small, the one for the stored solution or the
   * tray goes before the one that changes the grid. */
  for (PzFindingCode code = PZ_FINDING_SEARCH_LIMIT + 1; code-- > 0 && *context.checks_left > 0;)
    {
      context.finding = pz_report_find (context.report, code);
      if (context.finding != NULL)
        mend (&context);
    }
  g_array_sort (context.offers, compare_offers);
  return context.offers;
}

/* NULL when cancelled, or when there is nothing left to spend. */
static PzReport *
check_offer (const PzMathRepairContext *context, Offer *offer)
{
  const PzBudget budget = pz_budget_silent (context->budget);
  guint cost = 1 + context->shape->n_blanks / BLANKS_PER_CHECK;
  PzReport *report =
      *context->checks_left > 0 ? pz_check_puzzle (offer->puzzle, &budget, NULL) : NULL;

  if (report == NULL)
    {
      *context->checks_left = 0;
      return NULL;
    }
  if (pz_report_find (report, PZ_FINDING_SEARCH_LIMIT) != NULL)
    cost += UNDECIDED_CHECK;
  *context->checks_left -= MIN (cost, *context->checks_left);
  offer->errors = errors_of (report);
  return report;
}

char *
pz_math_join_orders (const char *first, const char *second)
{
  /* Translators: two orders, one after the other: "Add 5 to the tray. Remove the decoy 7". */
  return first != NULL ? g_strdup_printf (_ ("%s. %s"), first, second) : g_strdup (second);
}

/* Joins to @offer the best fix for what it leads to. FALSE if there is none. */
static gboolean
follow_up (const PzMathRepairContext *context, Offer *offer, const PzReport *report)
{
  g_autoptr (GArray) offers =
      gather_offers ((PzMathRepairContext){ .puzzle = offer->puzzle,
                                            .report = report,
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
                    pz_math_join_orders (offer->summary, next->summary),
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

gboolean
pz_math_offer (PzMathRepairContext *context, const PzPuzzle *after, guint changes, char *summary)
{
  const guint tolerated = errors_of (context->report) & ~(1U << context->finding->code);
  g_auto (Offer) offer = { context->finding, pz_puzzle_ref (after), g_steal_pointer (&summary),
                           changes, 0 };

  for (guint depth = context->depth; !is_on_offer (context, offer.puzzle); depth++)
    {
      g_autoptr (PzReport) report = check_offer (context, &offer);

      if (report != NULL && (offer.errors & ~tolerated) == 0)
        {
          g_array_append_val (context->offers, offer);
          offer = (Offer){ 0 };
          break;
        }
      if (report == NULL || depth >= MOST_FOLLOW_UPS || !follow_up (context, &offer, report))
        return FALSE;
    }
  return TRUE;
}

GPtrArray *
pz_math_repair (const PzPuzzle *puzzle, const PzReport *report, const PzBudget *budget)
{
  PzMathAllowance allowance = pz_math_allowance (budget);
  guint checks_left = CHECKS * budget->effort;
  g_autoptr (GArray) offers = gather_offers ((PzMathRepairContext){ .puzzle = puzzle,
                                                                    .report = report,
                                                                    .budget = budget,
                                                                    .allowance = &allowance,
                                                                    .checks_left = &checks_left });
  GPtrArray *fixes = pz_fixes_new ();

  for (guint i = 0; i < offers->len; i++)
    {
      Offer *offer = &g_array_index (offers, Offer, i);
      PzFix *fix = pz_fixes_add (fixes, offer->mends->code, puzzle, offer->puzzle,
                                 g_steal_pointer (&offer->summary));

      fix->changes = offer->changes;
      if (fix->cells->len == 0)
        g_array_append_vals (fix->cells, offer->mends->cells->data, offer->mends->cells->len);
    }
  return fixes;
}
