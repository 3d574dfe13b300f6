/* What makes one equation true. */
#include "kinds/mathmaster/arithmetic.h"
#include "support/math-oracle.h"
#include "support/puzzles.h"

static const PzMathRules standard = PZ_MATH_DEFAULT_RULES;

/* The oracle of the other tests has to agree. */
static gboolean
holds (const char *equation, const PzMathRules *rules)
{
  g_autoptr (GArray) tokens = tiles_from_text (equation);
  const gboolean verdict = pz_math_holds ((const PzToken *) tokens->data, tokens->len, rules);

  g_assert_cmpint (math_oracle_holds ((const PzToken *) tokens->data, tokens->len, rules), ==,
                   verdict);
  return verdict;
}

static void
test_true_equations (void)
{
  static const char *const equations[] = {
    "3 / 2 * 8 = 12",
    "3 - 5 + 8 = 6",
    "1 / 3 + 1 / 6 = 1 / 2",
    "17 % 5 = 2",
    "0 gcd 0 = 0",
    "0 gcd 7 = 7",
    "0 lcm 7 = 0",
    "4 lcm 6 = 12",
    "0 choose 0 = 1",
    "9999 choose 9998 = 9999",
    "5 perm 2 = 20",
    "2 log 8192 = 13",
    "7 log 1 = 0",
    "4 diff 9 = 5",
    "1 - 4 diff 2 = 5",
    "10 - 12 gcd 8 = 6",
    "2 * 3 % 4 = 2",
    "19 perm 19 = 19 perm 18",
    "63 choose 31 = 63 choose 32",
  };

  for (guint i = 0; i < G_N_ELEMENTS (equations); i++)
    if (!holds (equations[i], &standard))
      g_test_fail_printf ("%s should be true", equations[i]);
}

static void
test_undefined_steps (void)
{
  static const char *const sides[] = {
    "1 / 0",   "0 / 0",   "5 % 0",   "3 / 2 % 5", "1 / 2 gcd 3", "2 choose 3",   "2 perm 3",
    "1 log 1", "0 log 0", "2 log 0", "2 log 6",   "20 perm 20",  "64 choose 32", "9999 perm 5 * 0",
  };

  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      g_autofree char *equation = g_strdup_printf ("%s = %s", sides[i], sides[i]);

      if (holds (equation, &standard))
        g_test_fail_printf ("%s should be undefined", sides[i]);
    }
}

static void
test_limit_is_inclusive (void)
{
  const PzMathValue limit = pz_math_whole (PZ_MATH_VALUE_LIMIT);
  const PzMathValue tiny = { 1, PZ_MATH_VALUE_LIMIT };
  PzMathValue value;

  g_assert_true (pz_math_apply (pz_math_whole (0), PZ_MATH_SUBTRACT, limit, &value));
  g_assert_false (pz_math_apply (value, PZ_MATH_SUBTRACT, pz_math_whole (1), &value));
  g_assert_false (pz_math_apply (limit, PZ_MATH_ADD, pz_math_whole (1), &value));
  g_assert_false (pz_math_apply (tiny, PZ_MATH_DIVIDE, pz_math_whole (2), &value));

  /* What counts is the fraction in lowest terms. */
  g_assert_true (pz_math_apply (tiny, PZ_MATH_ADD, tiny, &value));
  g_assert_cmpint (value.denominator, ==, PZ_MATH_VALUE_LIMIT / 2);
}

static void
test_orders (void)
{
  const PzMathRules left_to_right = { .order = PZ_MATH_ORDER_LEFT_TO_RIGHT };

  g_assert_true (holds ("2 + 3 * 4 = 14", &standard));
  g_assert_false (holds ("2 + 3 * 4 = 14", &left_to_right));
  g_assert_true (holds ("2 + 3 * 4 = 20", &left_to_right));
  g_assert_false (holds ("1 - 3 % 2 = 0", &left_to_right));
}

static void
test_boss_rules (void)
{
  const PzMathRules even = { .results = PZ_MATH_RESULTS_EVEN };
  const PzMathRules odd = { .results = PZ_MATH_RESULTS_ODD };
  const PzMathRules prime = { .results = PZ_MATH_RESULTS_PRIME };

  g_assert_true (holds ("1 - 3 = 2 - 4", &even));
  g_assert_true (holds ("1 - 4 = 2 - 5", &odd));
  g_assert_false (holds ("1 - 4 = 2 - 5", &prime));
  g_assert_false (holds ("1 / 2 = 2 / 4", &even));
  g_assert_false (holds ("1 / 2 = 2 / 4", &odd));
}

static void
test_primes (void)
{
  guint below_10000 = 0;

  for (gint64 number = -10; number < 10000; number++)
    below_10000 += pz_math_results_allow (PZ_MATH_RESULTS_PRIME, pz_math_whole (number));
  g_assert_cmpuint (below_10000, ==, 1229);

  /* The greatest prime within the limit, and a composite that fools the bases up to 19. */
  g_assert_true (
      pz_math_results_allow (PZ_MATH_RESULTS_PRIME, pz_math_whole (PZ_MATH_VALUE_LIMIT - 11)));
  g_assert_false (pz_math_results_allow (PZ_MATH_RESULTS_PRIME,
                                         pz_math_whole (G_GINT64_CONSTANT (10670053) * 32010157)));
}

static PzMathDetours
detours (const char *equation)
{
  g_autoptr (GArray) tokens = tiles_from_text (equation);

  return pz_math_detours ((const PzToken *) tokens->data, tokens->len, PZ_MATH_ORDER_STANDARD);
}

static void
test_detours (void)
{
  g_assert_cmpint (detours ("8 * 3 / 2 = 12"), ==, PZ_MATH_DETOUR_NONE);
  g_assert_cmpint (detours ("12 = 3 / 2 * 8"), ==, PZ_MATH_DETOUR_FRACTION);
  g_assert_cmpint (detours ("3 - 5 + 8 = 6"), ==, PZ_MATH_DETOUR_NEGATIVE);
  g_assert_cmpint (detours ("3 diff 5 = 2"), ==, PZ_MATH_DETOUR_NONE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mathmaster/arithmetic/true-equations", test_true_equations);
  g_test_add_func ("/mathmaster/arithmetic/undefined-steps", test_undefined_steps);
  g_test_add_func ("/mathmaster/arithmetic/limit-is-inclusive", test_limit_is_inclusive);
  g_test_add_func ("/mathmaster/arithmetic/orders", test_orders);
  g_test_add_func ("/mathmaster/arithmetic/boss-rules", test_boss_rules);
  g_test_add_func ("/mathmaster/arithmetic/primes", test_primes);
  g_test_add_func ("/mathmaster/arithmetic/detours", test_detours);
  return g_test_run ();
}
