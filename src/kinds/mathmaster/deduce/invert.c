#include "kinds/mathmaster/deduce/invert.h"

/* The places of an equation from @start up to, but not including, @end. */
typedef struct
{
  guint start;
  guint end;
} Span;

/* The place of the operator that is worked out last. */
static guint
last_step (const PzToken *tokens, Span span, PzMathOrder order)
{
  for (guint after = span.end - 1; after > span.start; after -= 2)
    if (pz_math_binds_loosely (tokens[after - 1], order))
      return after - 1;
  return span.end - 2;
}

/* Turns @value, the result of a step, into its missing operand. FALSE if several might do. */
static gboolean
undo_step (PzToken op, PzMathValue known, gboolean left_is_missing, PzMathValue *value)
{
  switch (op)
    {
    case PZ_MATH_ADD:
      return pz_math_apply (*value, PZ_MATH_SUBTRACT, known, value);
    case PZ_MATH_MULTIPLY:
      return pz_math_apply (*value, PZ_MATH_DIVIDE, known, value);
    case PZ_MATH_SUBTRACT:
      return left_is_missing ? pz_math_apply (*value, PZ_MATH_ADD, known, value)
                             : pz_math_apply (known, op, *value, value);
    case PZ_MATH_DIVIDE:
      return left_is_missing ? pz_math_apply (*value, PZ_MATH_MULTIPLY, known, value)
                             : pz_math_apply (known, op, *value, value);
    default:
      return FALSE;
    }
}

void
pz_math_narrow_missing (const PzMathEquation *equation, const PzToken *tokens, guint place,
                        PzMathOrder order, guint *low, guint *high)
{
  Span missing = { 0, equation->length };
  PzMathValue value = pz_math_whole (0);

  for (guint split = equation->equals;; split = last_step (tokens, missing, order))
    {
      const Span left = { missing.start, split };
      const Span right = { split + 1, missing.end };
      const Span given = place < split ? right : left;
      PzMathValue known;

      if (!pz_math_evaluate (tokens + given.start, given.end - given.start, order, &known, NULL))
        {
          *low = *high + 1;
          return;
        }
      if (split == equation->equals)
        value = known;
      else if (!undo_step (tokens[split], known, place < split, &value))
        return;

      missing = place < split ? left : right;
      if (missing.end - missing.start == 1)
        break;
    }

  if (value.denominator == 1 && value.numerator >= *low && value.numerator <= *high)
    *low = *high = (guint) value.numerator;
  else
    *low = *high + 1;
}
