#include "formats/mathmaster/rules.h"

#include <glib/gi18n.h>

#include "kinds/mathmaster/puzzle.h"

const PzRuleOption pz_math_rule_options[] = {
  { "order", "rules", "standard|left-to-right",
    N_ ("The order of operations of MathMaster boards that state none") },
  { "min", "rules", "N", N_ ("The least number of MathMaster boards that state none") },
  { "max", "rules", "N", N_ ("The greatest number of MathMaster boards that state none") },
  { NULL },
};

static guint
count_solved (const GPtrArray *puzzles, const PzMathRules *rules)
{
  guint solved = 0;

  for (guint i = 0; i < puzzles->len; i++)
    {
      g_autoptr (PzPuzzle) puzzle = pz_puzzle_copy (g_ptr_array_index (puzzles, i));

      pz_math_writable (puzzle)->rules = *rules;
      solved += puzzle->solution != NULL && puzzle->kind->verify (puzzle, puzzle->solution);
    }
  return solved;
}

static void
widen_range (PzMathRules *rules, const PzGrid *solution)
{
  for (PzCell cell = 0; solution != NULL && cell < pz_grid_area (solution); cell++)
    if (pz_math_is_number (solution->cells[cell]))
      {
        rules->min = MIN (rules->min, pz_math_value (solution->cells[cell]));
        rules->max = MAX (rules->max, pz_math_value (solution->cells[cell]));
      }
}

char *
pz_math_suggest_rules (const GPtrArray *puzzles, char **reason)
{
  const PzMathRules defaults = PZ_MATH_DEFAULT_RULES;
  PzMathRules turned = defaults;
  PzMathRules wide = defaults;
  const guint solved = count_solved (puzzles, &defaults);

  turned.order = PZ_MATH_ORDER_LEFT_TO_RIGHT;
  if (count_solved (puzzles, &turned) > solved)
    {
      *reason = g_strdup (_ ("These boards name no order of operations, and their stored solutions "
                             "hold from left to right."));
      return g_strdup ("{\"rules\": {\"order\": \"left-to-right\"}}");
    }

  for (guint i = 0; i < puzzles->len; i++)
    widen_range (&wide, ((const PzPuzzle *) g_ptr_array_index (puzzles, i))->solution);
  if (count_solved (puzzles, &wide) <= solved)
    return NULL;
  *reason = g_strdup_printf (_ ("These boards name no range of numbers, and their stored solutions "
                                "need one from %u to %u."),
                             wide.min, wide.max);
  return g_strdup_printf ("{\"rules\": {\"min\": %u, \"max\": %u}}", wide.min, wide.max);
}
