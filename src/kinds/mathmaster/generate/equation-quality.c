#include "kinds/mathmaster/generate/equation-quality.h"

#include "core/rng.h"
#include "kinds/mathmaster/arithmetic.h"

static gboolean
is_loose (PzToken op)
{
  return pz_math_binds_loosely (op, PZ_MATH_ORDER_STANDARD);
}

gboolean
pz_math_order_may_matter (const PzMathEquation *equation, const PzToken *tokens)
{
  for (guint place = 1; place + 2 < equation->length; place += 2)
    if ((tokens[place] == PZ_MATH_BLANK || is_loose (tokens[place]))
        && tokens[place + 2] != PZ_MATH_EQUALS && !is_loose (tokens[place + 2]))
      return TRUE;
  return FALSE;
}

static gboolean
is_dull (gint64 a, PzToken op, gint64 b, gint64 result)
{
  if (is_loose (op))
    return FALSE;
  return a == 1 || b == 1 || result == a || (result == 1 && op != PZ_MATH_REMAINDER)
         || (result == b && (op == PZ_MATH_GCD || op == PZ_MATH_LCM));
}

/* In a long equation, a number that comes twice tends to cancel out. */
static gboolean
repeats_a_number (const PzMathEquation *equation, const PzToken *tokens)
{
  for (guint place = 0; place < equation->length; place += 2)
    for (guint other = 0; other < place; other += 2)
      if (tokens[other] == tokens[place])
        return TRUE;
  return FALSE;
}

gboolean
pz_math_is_nontrivial (const PzMathEquation *equation, const PzToken *tokens, guint largest)
{
  PzMathValue value = pz_math_whole (pz_math_value (tokens[0]));

  for (guint place = 1; place < equation->length; place += 2)
    {
      const PzMathValue before = value;
      const PzMathValue operand = pz_math_whole (pz_math_value (tokens[place + 1]));

      if (place == equation->equals)
        value = operand;
      else if (!pz_math_apply (before, tokens[place], operand, &value) || value.denominator != 1
               || value.numerator < 1 || value.numerator > largest
               || is_dull (before.numerator, tokens[place], operand.numerator, value.numerator))
        return FALSE;
    }
  return equation->length == PZ_MATH_MIN_LENGTH || !repeats_a_number (equation, tokens);
}

guint64
pz_math_numbers_key (const PzMathEquation *equation, const PzToken *tokens)
{
  guint64 key = 0;

  for (guint place = 0; place < equation->length; place += 2)
    {
      PzRng scatter = pz_rng_seeded (tokens[place]);

      key += pz_rng_next (&scatter);
    }
  return key;
}
