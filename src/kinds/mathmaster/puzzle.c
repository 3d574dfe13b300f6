#include "kinds/mathmaster/puzzle.h"

const char *
pz_math_order_name (PzMathOrder order)
{
  return order == PZ_MATH_ORDER_LEFT_TO_RIGHT ? "left-to-right" : "standard";
}

const char *
pz_math_results_name (PzMathResults results)
{
  static const char *const names[] = { "any", "even", "odd", "prime" };

  return names[results];
}

gboolean
pz_math_rules_equal (const PzMathRules *a, const PzMathRules *b)
{
  return a->order == b->order && a->results == b->results && a->min == b->min && a->max == b->max
         && a->operators == b->operators;
}
