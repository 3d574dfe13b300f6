#include "kinds/mathmaster/puzzle.h"

const char *const pz_math_order_names[] = { "standard", "left-to-right", NULL };

const char *const pz_math_results_names[] = { "any", "even", "odd", "prime", NULL };

gboolean
pz_math_rules_equal (const PzMathRules *a, const PzMathRules *b)
{
  return a->order == b->order && a->results == b->results && a->min == b->min && a->max == b->max
         && a->operators == b->operators;
}
