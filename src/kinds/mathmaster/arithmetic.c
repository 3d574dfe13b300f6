#include "kinds/mathmaster/arithmetic.h"

/* Holds the sum of two products of values within the limit. */
__extension__ typedef __int128 Wide;

static Wide
greatest_common_divisor (Wide a, Wide b)
{
  while (b != 0)
    {
      const Wide rest = a % b;

      a = b;
      b = rest;
    }
  return ABS (a);
}

static gboolean
make_value (Wide numerator, Wide denominator, PzMathValue *value)
{
  if (denominator == 0)
    return FALSE;

  if (denominator != 1)
    {
      const Wide common = greatest_common_divisor (numerator, denominator);
      const Wide divisor = denominator < 0 ? -common : common;

      numerator /= divisor;
      denominator /= divisor;
    }
  if (ABS (numerator) > PZ_MATH_VALUE_LIMIT || denominator > PZ_MATH_VALUE_LIMIT)
    return FALSE;

  *value = (PzMathValue){ (gint64) numerator, (gint64) denominator };
  return TRUE;
}

/* These two only grow as they go, so they stop once past the limit. */
static Wide
combinations (gint64 from, gint64 taken)
{
  Wide count = 1;

  for (gint64 i = 0; i < MIN (taken, from - taken) && count <= PZ_MATH_VALUE_LIMIT; i++)
    count = count * (from - i) / (i + 1);
  return count;
}

static Wide
arrangements (gint64 from, gint64 taken)
{
  Wide count = 1;

  for (gint64 i = 0; i < taken && count <= PZ_MATH_VALUE_LIMIT; i++)
    count *= from - i;
  return count;
}

static gboolean
logarithm (gint64 base, gint64 target, PzMathValue *result)
{
  Wide power = 1;
  gint64 exponent = 0;

  for (; power < target; exponent++)
    power *= base;
  return power == target && make_value (exponent, 1, result);
}

static gboolean
apply_to_naturals (gint64 a, PzToken op, gint64 b, PzMathValue *result)
{
  switch (op)
    {
    case PZ_MATH_REMAINDER:
      return b != 0 && make_value (a % b, 1, result);
    case PZ_MATH_GCD:
      return make_value (greatest_common_divisor (a, b), 1, result);
    case PZ_MATH_LCM:
      return make_value (a == 0 ? 0 : a / greatest_common_divisor (a, b) * b, 1, result);
    case PZ_MATH_CHOOSE:
      return b <= a && make_value (combinations (a, b), 1, result);
    case PZ_MATH_PERM:
      return b <= a && make_value (arrangements (a, b), 1, result);
    case PZ_MATH_LOG:
      return a >= 2 && logarithm (a, b, result);
    default:
      g_return_val_if_reached (FALSE);
    }
}

static gboolean
is_natural (PzMathValue value)
{
  return value.denominator == 1 && value.numerator >= 0;
}

gboolean
pz_math_apply (PzMathValue a, PzToken op, PzMathValue b, PzMathValue *result)
{
  /* Both over one denominator. */
  const Wide left = (Wide) a.numerator * b.denominator;
  const Wide right = (Wide) b.numerator * a.denominator;
  const Wide denominator = (Wide) a.denominator * b.denominator;

  switch (op)
    {
    case PZ_MATH_ADD:
      return make_value (left + right, denominator, result);
    case PZ_MATH_SUBTRACT:
      return make_value (left - right, denominator, result);
    case PZ_MATH_DIFF:
      return make_value (ABS (left - right), denominator, result);
    case PZ_MATH_MULTIPLY:
      return make_value ((Wide) a.numerator * b.numerator, denominator, result);
    case PZ_MATH_DIVIDE:
      return make_value (left, right, result);
    default:
      return is_natural (a) && is_natural (b)
             && apply_to_naturals (a.numerator, op, b.numerator, result);
    }
}

static gboolean
take_step (PzMathValue *value, PzToken op, PzMathValue operand, PzMathDetours *detours)
{
  if (!pz_math_apply (*value, op, operand, value))
    return FALSE;

  if (detours != NULL && value->denominator != 1)
    *detours |= PZ_MATH_DETOUR_FRACTION;
  if (detours != NULL && value->numerator < 0)
    *detours |= PZ_MATH_DETOUR_NEGATIVE;
  return TRUE;
}

gboolean
pz_math_evaluate (const PzToken *tokens, guint length, PzMathOrder order, PzMathValue *value,
                  PzMathDetours *detours)
{
  /* Each pass works out a term: numbers joined by operators that bind tightly. */
  for (guint start = 0, end; start < length; start = end + 1)
    {
      PzMathValue term = pz_math_whole (pz_math_value (tokens[start]));

      for (end = start + 1; end < length && !pz_math_binds_loosely (tokens[end], order); end += 2)
        if (!take_step (&term, tokens[end], pz_math_whole (pz_math_value (tokens[end + 1])),
                        detours))
          return FALSE;

      if (start == 0)
        *value = term;
      else if (!take_step (value, tokens[start - 1], term, detours))
        return FALSE;
    }
  return length > 0;
}

static Wide
power_modulo (Wide base, gint64 exponent, gint64 modulus)
{
  Wide power = 1;

  for (; exponent > 0; exponent /= 2)
    {
      if (exponent % 2 == 1)
        power = power * base % modulus;
      base = base * base % modulus;
    }
  return power;
}

/* One round of the Miller-Rabin test, for an odd @number. */
static gboolean
is_probable_prime (gint64 number, gint64 base)
{
  for (gint64 exponent = (number - 1) / 2;; exponent /= 2)
    {
      const Wide power = power_modulo (base, exponent, number);

      if (power == number - 1)
        return TRUE;
      if (exponent % 2 == 1)
        return power == 1;
    }
}

static gboolean
is_prime (gint64 number)
{
  /* No composite number below 2⁶⁴ is a probable prime to all of these. */
  static const gint64 bases[] = { 2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37 };

  for (guint i = 0; i < G_N_ELEMENTS (bases); i++)
    {
      if (bases[i] * bases[i] > number)
        return number >= 2;
      if (number % bases[i] == 0)
        return FALSE;
    }
  for (guint i = 0; i < G_N_ELEMENTS (bases); i++)
    if (!is_probable_prime (number, bases[i]))
      return FALSE;
  return TRUE;
}

gboolean
pz_math_results_allow (PzMathResults results, PzMathValue value)
{
  if (results == PZ_MATH_RESULTS_ANY)
    return TRUE;
  if (value.denominator != 1)
    return FALSE;
  if (results == PZ_MATH_RESULTS_PRIME)
    return is_prime (value.numerator);
  return (value.numerator % 2 == 0) == (results == PZ_MATH_RESULTS_EVEN);
}

static gboolean
evaluate_sides (const PzToken *tokens, guint length, PzMathOrder order, PzMathValue sides[2],
                PzMathDetours *detours)
{
  guint equals = 1;

  while (tokens[equals] != PZ_MATH_EQUALS)
    equals += 2;
  return pz_math_evaluate (tokens, equals, order, &sides[0], detours)
         && pz_math_evaluate (tokens + equals + 1, length - equals - 1, order, &sides[1], detours);
}

gboolean
pz_math_holds (const PzToken *tokens, guint length, const PzMathRules *rules)
{
  PzMathValue sides[2];

  return evaluate_sides (tokens, length, rules->order, sides, NULL)
         && pz_math_values_equal (sides[0], sides[1])
         && pz_math_results_allow (rules->results, sides[0]);
}

PzMathDetours
pz_math_detours (const PzToken *tokens, guint length, PzMathOrder order)
{
  PzMathDetours detours = PZ_MATH_DETOUR_NONE;
  PzMathValue sides[2];

  evaluate_sides (tokens, length, order, sides, &detours);
  return detours;
}
