#include "core/rng.h"
#include "kinds/mathmaster/arithmetic.h"
#include "kinds/mathmaster/audit/fraction.h"
#include "support/math-oracle.h"
#include "support/puzzles.h"

#define BOARDS 1500
#define SIDES 200000

static PzAudit
audit (const PzPuzzle *puzzle, const PzReport *report)
{
  return pz_audit (puzzle, report, PZ_DEFAULT_BUDGET, NULL);
}

/* A fault is planted by letting the real solver and its verifier see a slightly wrong puzzle. */
typedef void (*Fault) (PzMath *seen);

static void
mistake_the_order (PzMath *seen)
{
  seen->rules.order = !seen->rules.order;
}

static void
overlook_a_face (PzMath *seen)
{
  if (seen->tray == NULL)
    seen->rules.min = MIN (seen->rules.min + 1, seen->rules.max);
  else if (seen->tray->len > 0)
    g_array_remove_index (seen->tray, 0);
}

static void
mistake_the_boss_rule (PzMath *seen)
{
  seen->rules.results =
      seen->rules.results == PZ_MATH_RESULTS_ODD ? PZ_MATH_RESULTS_PRIME : PZ_MATH_RESULTS_ODD;
}

static gboolean
is_absent_or_among (GPtrArray *answers, const PzGrid *answer)
{
  return answer == NULL
         || g_ptr_array_find_with_equal_func (answers, answer, (GEqualFunc) pz_grid_equal, NULL);
}

/* The audit must object exactly where a fault makes a claim false. */
static void
test_catches_planted_faults (void)
{
  static const Fault faults[] = { mistake_the_order, overlook_a_face, mistake_the_boss_rule };
  guint caught[G_N_ELEMENTS (faults)] = { 0 };

  for (guint32 seed = 0; seed < BOARDS; seed++)
    {
      g_autoptr (PzPuzzle) puzzle = math_random_puzzle (seed);
      g_autoptr (PzReport) truth = check_puzzle (puzzle);
      g_autoptr (GPtrArray) answers = math_oracle_answers (puzzle);

      g_assert_cmpint (audit (puzzle, truth), ==, PZ_AUDIT_CONFIRMED);
      for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
        {
          g_autoptr (PzPuzzle) seen = pz_puzzle_copy (puzzle);
          g_autoptr (PzReport) report = NULL;
          gboolean is_true;

          faults[i](pz_math_writable (seen));
          report = check_puzzle (seen);
          is_true = report->solutions == truth->solutions
                    && is_absent_or_among (answers, report->solution)
                    && is_absent_or_among (answers, report->second_solution);
          g_assert_cmpint (audit (puzzle, report), ==,
                           is_true ? PZ_AUDIT_CONFIRMED : PZ_AUDIT_CONTRADICTED);
          caught[i] += !is_true;
        }
    }
  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    g_assert_cmpuint (caught[i], >, 20);
}

/* A false alarm would keep a sound board from its game, so the extremes must agree too. */
static void
test_arithmetic_agrees_with_the_solvers (void)
{
  static const guint greatest[] = { 3, 20, 70, PZ_MATH_MAX_NUMBER };
  PzRng rng = pz_rng_seeded (1);

  for (guint i = 0; i < SIDES; i++)
    {
      const guint length = 2 * pz_rng_between (&rng, 1, 4) - 1;
      const PzMathOrder order = pz_rng_below (&rng, PZ_MATH_N_ORDERS);
      const PzMathResults results = pz_rng_below (&rng, PZ_MATH_N_RESULTS);
      PzToken side[7];
      PzMathValue value;
      PzFraction fraction;
      gint64 work = 1000;

      for (guint place = 0; place < length; place++)
        side[place] =
            place % 2 == 0
                ? pz_math_number (pz_rng_between (&rng, 0, greatest[pz_rng_below (&rng, 4)]))
                : (PzToken) pz_rng_between (&rng, PZ_MATH_FIRST_OPERATOR, PZ_MATH_LAST_OPERATOR);
      fraction = pz_fraction_of_side (side, length, order);
      g_assert_cmpint (fraction.bottom != 0, ==,
                       pz_math_evaluate (side, length, order, &value, NULL));
      if (fraction.bottom == 0)
        continue;
      g_assert_cmpint (fraction.top, ==, value.numerator);
      g_assert_cmpint (fraction.bottom, ==, value.denominator);
      g_assert_true (pz_fraction_obeys (fraction, results, &work)
                         == pz_math_results_allow (results, value)
                     || work <= 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mathmaster/audit/catches-planted-faults", test_catches_planted_faults);
  g_test_add_func ("/mathmaster/audit/arithmetic-agrees-with-the-solvers",
                   test_arithmetic_agrees_with_the_solvers);
  return g_test_run ();
}
