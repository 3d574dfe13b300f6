/* The solver's pruning against plain permutation of the tiles. */
#include "core/rng.h"
#include "kinds/mathmaster/boss.h"
#include "kinds/mathmaster/check.h"
#include "kinds/mathmaster/decoys.h"
#include "kinds/mathmaster/filter.h"
#include "kinds/mathmaster/report.h"
#include "kinds/mathmaster/solve/bounds.h"
#include "kinds/mathmaster/tiles.h"
#include "kinds/mathmaster/verify.h"
#include "support/math-oracle.h"
#include "support/puzzles.h"

#define BOARDS 5000
#define EQUATIONS 6000

static gboolean
is_among (const GPtrArray *answers, const PzGrid *answer)
{
  return g_ptr_array_find_with_equal_func ((GPtrArray *) answers, answer,
                                           (GEqualFunc) pz_grid_equal, NULL);
}

static gboolean
finds (const PzReport *report, const PzFindingCode *code)
{
  return pz_report_find (report, code) != NULL;
}

static void
test_lists_every_answer (void)
{
  for (guint32 seed = 0; seed < BOARDS; seed++)
    {
      g_autoptr (PzPuzzle) puzzle = math_random_puzzle (seed);
      g_autoptr (PzMathShape) shape = pz_math_shape_new (puzzle->grid);
      PzMathAllowance allowance = pz_math_allowance (&(const PzBudget){ .effort = PZ_MAX_EFFORT });
      g_autoptr (PzMathSolver) solver = pz_math_solver_new (puzzle, shape, &allowance);
      g_autoptr (GPtrArray) expected = math_oracle_answers (puzzle);
      gboolean settled;
      g_autoptr (GPtrArray) answers =
          pz_math_solver_list (solver, &(const PzMathQuestion){ 0 }, G_MAXUINT, &settled);

      g_assert_true (settled);
      g_assert_cmpuint (answers->len, ==, expected->len);
      for (guint i = 0; i < answers->len; i++)
        g_assert_true (pz_math_verify (puzzle, g_ptr_array_index (answers, i)));
      /* With as many answers as the oracle, none can be repeated unless another is missed. */
      for (guint i = 0; i < expected->len; i++)
        g_assert_true (is_among (answers, g_ptr_array_index (expected, i)));
    }
}

static void
assert_blame (const PzPuzzle *puzzle, const PzReport *report, const GPtrArray *answers,
              const PzGrid *intended)
{
  g_autoptr (GArray) unsafe = math_oracle_unsafe_decoys (answers, intended);
  g_autofree char *expected = tiles_to_text (unsafe);
  g_autofree char *named = tiles_to_text (pz_math_report (report)->unsafe_decoys);
  const PzFinding *finding = pz_report_find (report, &pz_math_decoy_opens_answer);
  guint arrangements = 0;

  for (guint i = 0; i < answers->len; i++)
    {
      g_autoptr (GArray) decoys =
          pz_math_decoys_in (puzzle, intended, g_ptr_array_index (answers, i));

      arrangements += decoys->len == 0;
    }
  g_assert_cmpstr (named, ==, expected);
  g_assert_cmpint (finding != NULL, ==, unsafe->len > 0);
  g_assert_cmpint (finds (report, &pz_finding_multiple_solutions), ==, arrangements > 1);
  for (guint i = 0; finding != NULL && i < finding->overlays->len; i++)
    g_assert_true (
        is_among (answers, ((PzOverlay *) g_ptr_array_index (finding->overlays, i))->answer));
}

static void
assert_warnings (const PzPuzzle *puzzle, const PzReport *report, const PzGrid *intended)
{
  const PzMathRules *rules = &pz_math (puzzle)->rules;
  g_autoptr (PzPuzzle) without_boss = pz_math_without_boss_rule (puzzle);
  g_autoptr (PzPuzzle) reordered = pz_puzzle_copy (puzzle);
  g_autoptr (GPtrArray) without_rule = math_oracle_answers (without_boss);
  g_autoptr (GPtrArray) in_other_order = NULL;

  pz_math_writable (reordered)->rules.order = PZ_MATH_N_ORDERS - 1 - rules->order;
  in_other_order = math_oracle_answers (reordered);
  g_assert_cmpint (finds (report, &pz_math_rule_unused), ==,
                   rules->results != PZ_MATH_RESULTS_ANY && without_rule->len == 1);

  /* Only an answer that the board's own order lacks must be warned of. */
  if (finds (report, &pz_math_order_sensitive))
    g_assert_cmpuint (in_other_order->len, >, is_among (in_other_order, intended));
  else
    for (guint i = 0; i < in_other_order->len; i++)
      g_assert_true (pz_math_kind.verify (puzzle, g_ptr_array_index (in_other_order, i)));
}

static void
test_check_matches_permutation (void)
{
  static const PzFindingCode *const common[] = {
    &pz_finding_no_solution,    &pz_finding_multiple_solutions, &pz_math_decoy_opens_answer,
    &pz_finding_wrong_solution, &pz_math_missing_tile,          &pz_math_inexact_division
  };
  guint seen[G_N_ELEMENTS (common)] = { 0 };

  for (guint32 seed = 0; seed < BOARDS; seed++)
    {
      g_autoptr (PzPuzzle) puzzle = math_random_puzzle (seed);
      g_autoptr (PzReport) report = check_puzzle (puzzle);
      g_autoptr (GPtrArray) answers = math_oracle_answers (puzzle);
      const PzGrid *only = answers->len == 1 ? g_ptr_array_index (answers, 0) : NULL;
      const PzGrid *intended = is_among (answers, puzzle->solution) ? puzzle->solution : only;

      g_assert_cmpint (report->solutions, ==, PZ_SOLUTIONS_NONE + MIN (answers->len, 2));
      g_assert_true (pz_grid_equal (pz_math_intended_answer (puzzle, report), intended));
      g_assert_cmpint (finds (report, &pz_finding_no_solution), ==, answers->len == 0);
      g_assert_false (finds (report, &pz_finding_search_limit));
      if (intended != NULL && pz_math (puzzle)->tray != NULL)
        assert_blame (puzzle, report, answers, intended);
      else
        g_assert_cmpint (finds (report, &pz_finding_multiple_solutions), ==, answers->len > 1);
      if (intended != NULL)
        assert_warnings (puzzle, report, intended);

      for (gsize i = 0; i < G_N_ELEMENTS (common); i++)
        seen[i] += finds (report, common[i]);
    }

  for (gsize i = 0; i < G_N_ELEMENTS (common); i++)
    g_assert_cmpuint (seen[i], >, 20);
}

#define DOMAIN 6

/* Hides some of a true equation behind a few choices, the right one first. */
static void
hide_at_random (PzRng *rng, PzMathPartialEquation *partial, PzToken faces[][DOMAIN])
{
  for (guint place = 0; place < partial->length; place++)
    {
      const PzToken right = partial->tokens[place];
      const int first = place % 2 == 0 ? PZ_MATH_ZERO : PZ_MATH_FIRST_OPERATOR;
      const int last = place % 2 == 0 ? PZ_MATH_N_TOKENS - 1 : PZ_MATH_LAST_OPERATOR;
      const int stride = (int) pz_rng_between (rng, 1, place % 2 == 0 ? 40 : 2);
      const int step = pz_rng_chance (rng, 50) ? stride : -stride;
      const guint wanted = pz_rng_between (rng, 1, DOMAIN);
      guint count = 0;

      if (place == partial->equals || pz_rng_chance (rng, 50))
        continue;
      for (int face = right; count < wanted && face >= first && face <= last; face += step)
        faces[place][count++] = (PzToken) face;
      partial->tokens[place] = PZ_MATH_BLANK;
      partial->domain[place] = (PzMathDomain){ faces[place], count };
    }
}

static void
make_true_equation (PzRng *rng, PzMathPartialEquation *partial, const PzMathRules *rules)
{
  const guint greatest = pz_rng_chance (rng, 80) ? 9 : 60;

  partial->equals = 2 * pz_rng_between (rng, 2, PZ_MATH_MAX_SIDE_NUMBERS) - 1;
  partial->length = partial->equals + 2 * pz_rng_between (rng, 1, PZ_MATH_MAX_SIDE_NUMBERS);
  do
    for (guint place = 0; place < partial->length; place++)
      if (place % 2 == 0)
        partial->tokens[place] = pz_math_number (pz_rng_between (rng, 0, greatest));
      else if (place == partial->equals)
        partial->tokens[place] = PZ_MATH_EQUALS;
      else
        partial->tokens[place] =
            (PzToken) pz_rng_between (rng, PZ_MATH_FIRST_OPERATOR, PZ_MATH_LAST_OPERATOR);
  while (!math_oracle_holds (partial->tokens, partial->length, rules));
}

static gboolean
still_offers (const PzMathPartialEquation *partial, const PzToken *tokens)
{
  guint offered = 0;

  for (guint place = 0; place < partial->length; place++)
    {
      const PzMathDomain domain = pz_math_partial_equation_faces (partial, place);

      for (guint i = 0; i < domain.count; i++)
        offered += domain.faces[i] == tokens[place];
    }
  return offered == partial->length;
}

/* Small boards seldom reach the bounds, so they are tried directly, on the longest equations. */
static void
test_filter_keeps_a_true_row (void)
{
  g_autofree PzMathFilter *filter = g_new0 (PzMathFilter, 1);

  for (guint32 seed = 0; seed < EQUATIONS; seed++)
    {
      PzRng rng = pz_rng_seeded (seed);
      PzToken faces[PZ_MATH_MAX_LENGTH][DOMAIN];
      PzMathPartialEquation partial = { 0 };
      PzMathPartialEquation truth;

      filter->rules.order = seed % PZ_MATH_N_ORDERS;
      filter->rules.results = pz_rng_below (&rng, PZ_MATH_N_RESULTS);
      make_true_equation (&rng, &partial, &filter->rules);
      truth = partial;
      hide_at_random (&rng, &partial, faces);

      g_assert_true (pz_math_bound (filter, &partial));
      g_assert_cmpint (pz_math_filter (filter, &partial), !=, PZ_MATH_FIT_NONE);
      g_assert_true (still_offers (&partial, truth.tokens));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mathmaster/recount/lists-every-answer", test_lists_every_answer);
  g_test_add_func ("/mathmaster/recount/check-matches-permutation", test_check_matches_permutation);
  g_test_add_func ("/mathmaster/recount/filter-keeps-a-true-row", test_filter_keeps_a_true_row);
  return g_test_run ();
}
