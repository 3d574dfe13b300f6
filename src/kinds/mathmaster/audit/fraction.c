#include "kinds/mathmaster/audit/fraction.h"

#define LIMIT G_GINT64_CONSTANT (1000000000000000000)

__extension__ typedef __int128 Big;

static const PzFraction undefined = { 0, 0 };

static Big
gcd (Big a, Big b)
{
  return b == 0 ? a : gcd (b, a % b);
}

static PzFraction
whole (Big number)
{
  return ABS (number) <= LIMIT ? (PzFraction){ (gint64) number, 1 } : undefined;
}

static PzFraction
reduce (Big top, Big bottom)
{
  Big common;

  if (bottom == 0 || bottom == 1)
    return bottom == 1 ? whole (top) : undefined;

  common = gcd (ABS (top), ABS (bottom)) * (bottom < 0 ? -1 : 1);
  if (ABS (top / common) > LIMIT || bottom / common > LIMIT)
    return undefined;
  return (PzFraction){ (gint64) (top / common), (gint64) (bottom / common) };
}

static PzFraction
choose (gint64 n, gint64 k)
{
  Big ways = 1;

  k = MIN (k, n - k);
  for (gint64 i = 1; i <= k && ways <= LIMIT; i++)
    ways = ways * (n - k + i) / i;
  return k >= 0 ? whole (ways) : undefined;
}

static PzFraction
arrange (gint64 n, gint64 k)
{
  Big ways = 1;

  for (gint64 factor = n; factor > n - k && factor > 0 && ways <= LIMIT; factor--)
    ways *= factor;
  return k <= n ? whole (ways) : undefined;
}

static PzFraction
logarithm (gint64 base, gint64 power)
{
  gint64 exponent = 0;

  if (base < 2 || power < 1)
    return undefined;
  for (; power % base == 0; power /= base)
    exponent++;
  return power == 1 ? whole (exponent) : undefined;
}

static PzFraction
combine_naturals (gint64 a, PzToken sign, gint64 b)
{
  switch (sign)
    {
    case PZ_MATH_REMAINDER:
      return b > 0 ? whole (a % b) : undefined;
    case PZ_MATH_GCD:
      return whole (gcd (a, b));
    case PZ_MATH_LCM:
      return a > 0 && b > 0 ? whole ((Big) a * b / gcd (a, b)) : whole (0);
    case PZ_MATH_CHOOSE:
      return choose (a, b);
    case PZ_MATH_PERM:
      return arrange (a, b);
    case PZ_MATH_LOG:
      return logarithm (a, b);
    default:
      return undefined;
    }
}

static PzFraction
combine (PzFraction a, PzToken sign, PzFraction b)
{
  const Big difference = (Big) a.top * b.bottom - (Big) b.top * a.bottom;

  if (a.bottom == 0 || b.bottom == 0)
    return undefined;

  switch (sign)
    {
    case PZ_MATH_ADD:
      return reduce ((Big) a.top * b.bottom + (Big) b.top * a.bottom, (Big) a.bottom * b.bottom);
    case PZ_MATH_SUBTRACT:
      return reduce (difference, (Big) a.bottom * b.bottom);
    case PZ_MATH_DIFF:
      return reduce (ABS (difference), (Big) a.bottom * b.bottom);
    case PZ_MATH_MULTIPLY:
      return reduce ((Big) a.top * b.top, (Big) a.bottom * b.bottom);
    case PZ_MATH_DIVIDE:
      return reduce ((Big) a.top * b.bottom, (Big) a.bottom * b.top);
    default:
      return a.bottom == 1 && b.bottom == 1 && a.top >= 0 && b.top >= 0
                 ? combine_naturals (a.top, sign, b.top)
                 : undefined;
    }
}

/* Splits at the operator that is worked out last. */
PzFraction
pz_fraction_of_side (const PzToken *tokens, guint length, PzMathOrder order)
{
  guint last = length - 2;

  if (length == 1)
    return whole (pz_math_value (tokens[0]));

  for (guint place = 1; order == PZ_MATH_ORDER_STANDARD && place < length; place += 2)
    if (tokens[place] == PZ_MATH_ADD || tokens[place] == PZ_MATH_SUBTRACT
        || tokens[place] == PZ_MATH_DIFF)
      last = place;
  return combine (pz_fraction_of_side (tokens, last, order), tokens[last],
                  pz_fraction_of_side (tokens + last + 1, length - last - 1, order));
}

gboolean
pz_fraction_obeys (PzFraction value, PzMathResults results, gint64 *work)
{
  if (results == PZ_MATH_RESULTS_ANY || value.bottom != 1)
    return results == PZ_MATH_RESULTS_ANY;
  if (results != PZ_MATH_RESULTS_PRIME)
    return ABS (value.top % 2) == (results == PZ_MATH_RESULTS_ODD);

  for (gint64 divisor = 2; divisor * divisor <= value.top && --*work > 0; divisor++)
    if (value.top % divisor == 0)
      return FALSE;
  return value.top >= 2;
}
