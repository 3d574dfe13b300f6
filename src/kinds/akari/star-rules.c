#include <glib/gi18n.h>

#include "core/stars.h"
#include "kinds/akari/deduce/careless.h"
#include "kinds/akari/deduce/playout.h"
#include "kinds/akari/parts.h"
#include "kinds/akari/report.h"
#include "kinds/akari/solve/formula.h"
#include "kinds/akari/stars.h"
#include "sat/counter.h"

#define CONFLICTS 50000

/* The counters grow with the square of the row runs that are undecided. */
#define MOST_RUNS 400

static const PzFindingCode empty_star_band = { "empty-star-band", N_ ("A star band is empty"),
                                               PZ_SEVERITY_WARNING, 162, PZ_FINDING_OPT_IN };

static const PzFindingCode own_star_limits = { "own-star-limits", N_ ("The stars are not exported"),
                                               PZ_SEVERITY_WARNING, 163, PZ_FINDING_OPT_IN };

typedef struct
{
  guint least;
  guint most;
} Band;

static void
require_at_most (PzSat *sat, const GArray *literals, guint most)
{
  g_autoptr (GArray) counter =
      pz_sat_add_counter (sat, (PzLiteral *) literals->data, literals->len, most);

  pz_sat_add_any (sat, pz_counter_at_most (counter, most));
}

/* Each bulb lights one row run and one column run, so either kind counts the bulbs. */
static gboolean
require_band (const PzFormula *formula, guint first_run, guint end_run, Band band)
{
  g_autoptr (GArray) lit = pz_literals_new ();
  g_autoptr (GArray) dark = pz_literals_new ();
  guint surely_lit = 0;

  for (guint run = first_run; run < end_run; run++)
    if (formula->lit[run] == PZ_SAT_TRUE)
      surely_lit++;
    else if (formula->lit[run] != PZ_SAT_FALSE)
      {
        pz_literals_add (lit, formula->lit[run]);
        pz_literals_add (dark, -formula->lit[run]);
      }

  if (surely_lit + lit->len < band.least)
    pz_sat_add_any (formula->sat, PZ_SAT_FALSE);
  else if (lit->len > MOST_RUNS)
    return FALSE;
  else
    {
      require_at_most (formula->sat, lit, band.most - surely_lit);
      require_at_most (formula->sat, dark, surely_lit + lit->len - band.least);
    }
  return TRUE;
}

static gboolean
is_proven_empty (const PzGrid *grid, Band band, const PzBudget *budget)
{
  g_autoptr (PzLayout) layout = pz_layout_new (grid);
  g_autoptr (PzPropagator) propagator = pz_propagator_new (layout);
  g_autoptr (PzFormula) formula = pz_formula_new (propagator, budget->cancellable);
  gint64 conflicts = pz_formula_allowance (grid, budget, CONFLICTS);

  return require_band (formula, 0, layout->runs->n_across, band)
         && require_band (formula, layout->runs->n_across, layout->runs->count, band)
         && pz_sat_solve (formula->sat, &conflicts) == PZ_SAT_REFUTED;
}

static gboolean
holds_a_try (const GArray *histogram, Band band)
{
  return pz_tries_up_to (histogram, band.most) > pz_tries_up_to (histogram, band.least - 1);
}

static void
warn (PzReport *report, guint stars, Band band)
{
  g_autofree char *bulbs = band.least == band.most
                               ? g_strdup_printf ("%u", band.least)
                               : g_strdup_printf ("%u–%u", band.least, band.most);

  pz_report_add (report, &empty_star_band,
                 /* Translators: %s is a number above 1, or a range such as 12–14. */
                 stars == 1 ? _ ("No solution has %s bulbs, so no player can get one star.")
                            : _ ("No solution has %s bulbs, so no player can get two stars."),
                 bulbs);
}

static gboolean
get_limits (const PzBoard *board, const PzReport *report, PzAkariStars *limits)
{
  return pz_akari_has_proven_par (report)
         && pz_akari_get_star_limits (board, pz_akari_report (report)->par_upper, limits);
}

/* Par itself is always worth three stars, and two equal margins leave a band out on purpose. */
static void
check_stars (const PzBoard *board, const PzBudget *budget, PzReport *report)
{
  g_autoptr (GArray) careless = NULL;
  PzAkariStars limits;

  if (!get_limits (board, report, &limits))
    return;

  if (pz_akari_has_own_star_limits (board->members))
    pz_report_add (report, &own_star_limits,
                   _ ("The board has its own member “star_limits”, which an export keeps. Remove "
                      "it to export these stars."));

  careless = pz_akari_play_carelessly (board->puzzle, budget->cancellable);
  for (guint i = 1; i < PZ_AKARI_N_STARS; i++)
    {
      const Band band = { limits.most[i - 1] + 1, limits.most[i] };

      if (band.least <= band.most && !holds_a_try (careless, band)
          && is_proven_empty (board->puzzle->grid, band, budget))
        warn (report, PZ_AKARI_N_STARS - i, band);
    }
}

static gboolean
are_alike (const PzBoard *a, const PzBoard *b)
{
  PzAkariStars first;
  PzAkariStars second;

  if (a->members == b->members)
    return TRUE;
  if (!pz_akari_get_star_margins (a->members, &first))
    return !pz_akari_get_star_margins (b->members, &second);
  return pz_akari_get_star_margins (b->members, &second) && pz_akari_stars_equal (&first, &second)
         && pz_akari_has_own_star_limits (a->members) == pz_akari_has_own_star_limits (b->members);
}

static char *
describe (const PzBoard *board, const PzReport *report, const PzGrid *solution)
{
  static const char *const awards[] = { "☆☆☆", "★☆☆", "★★☆", "★★★" };
  PzAkariStars limits;

  if (!get_limits (board, report, &limits))
    return NULL;
  if (solution == NULL)
    return pz_akari_describe_stars (&limits);
  return g_strdup (awards[pz_akari_count_stars (&limits, pz_grid_count (solution, PZ_AKARI_BULB))]);
}

const PzStarRules pz_akari_star_rules = { are_alike, check_stars, describe };
