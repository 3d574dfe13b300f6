#include <glib/gi18n.h>

#include "core/spelling.h"
#include "kinds/mathmaster/edit.h"
#include "kinds/mathmaster/parts.h"
#include "kinds/mathmaster/tiles.h"

/* Each house rule is written as the rules that it alone would leave. */
static const PzMathRules no_limits = { .max = PZ_MATH_MAX_NUMBER, .operators = G_MAXUINT };

static gboolean
allows (const PzMathRules *limits, PzToken token)
{
  return !pz_math_is_face (token) || pz_math_rules_allow (limits, token);
}

static gboolean
keeps_within (const PzPuzzle *puzzle, const PzMathRules *limits)
{
  const PzMath *math = pz_math (puzzle);
  const PzGrid *answer = pz_edit_answer (puzzle);

  for (PzCell cell = 0; cell < pz_grid_area (answer); cell++)
    if (!allows (limits, answer->cells[cell]))
      return FALSE;
  for (guint i = 0; math->tray != NULL && i < math->tray->len; i++)
    if (!allows (limits, g_array_index (math->tray, PzToken, i)))
      return FALSE;
  return math->rules.min >= limits->min && math->rules.max <= limits->max
         && (math->rules.operators & ~limits->operators) == 0;
}

/* Decoys beyond @limits go. The equations stay as they are. */
static void
set_rules (PzBoard *board, const PzMathRules *rules, const PzMathRules *limits)
{
  const GArray *tray = pz_math (board->puzzle)->tray;
  PzPuzzle *puzzle = pz_math_with_rules (board->puzzle, rules);

  for (guint i = 0; tray != NULL && i < tray->len; i++)
    if (!allows (limits, g_array_index (tray, PzToken, i)))
      {
        g_autoptr (PzPuzzle) old = puzzle;

        puzzle = pz_math_remove_decoy (old, g_array_index (tray, PzToken, i));
      }
  pz_house_rule_set_puzzle (board, puzzle);
}

static gboolean
are_operators (const char *text)
{
  return pz_math_operators_parse (text, &(PzMathOperators){ 0 });
}

static gboolean
has_operators (const PzBoard *board, const char *text)
{
  PzMathRules limits = no_limits;

  pz_math_operators_parse (text, &limits.operators);
  return keeps_within (board->puzzle, &limits);
}

static void
set_operators (PzBoard *board, const char *text)
{
  PzMathRules rules = pz_math (board->puzzle)->rules;
  PzMathRules limits = no_limits;

  pz_math_operators_parse (text, &limits.operators);
  rules.operators = limits.operators;
  set_rules (board, &rules, &limits);
}

static gboolean
parse_number (const char *text, guint *number)
{
  return pz_option_read_number (text, number) && *number <= PZ_MATH_MAX_NUMBER;
}

static gboolean
is_number (const char *text)
{
  return parse_number (text, &(guint){ 0 });
}

static gboolean
has_min (const PzBoard *board, const char *text)
{
  PzMathRules limits = no_limits;

  return parse_number (text, &limits.min) && keeps_within (board->puzzle, &limits);
}

static gboolean
has_max (const PzBoard *board, const char *text)
{
  PzMathRules limits = no_limits;

  return parse_number (text, &limits.max) && keeps_within (board->puzzle, &limits);
}

static void
set_min (PzBoard *board, const char *text)
{
  PzMathRules rules = pz_math (board->puzzle)->rules;
  PzMathRules limits = no_limits;

  parse_number (text, &limits.min);
  rules.min = limits.min;
  rules.max = MAX (rules.max, limits.min);
  set_rules (board, &rules, &limits);
}

static void
set_max (PzBoard *board, const char *text)
{
  PzMathRules rules = pz_math (board->puzzle)->rules;
  PzMathRules limits = no_limits;

  parse_number (text, &limits.max);
  rules.max = limits.max;
  rules.min = MIN (rules.min, limits.max);
  set_rules (board, &rules, &limits);
}

static gboolean
has_order (const PzBoard *board, const char *order)
{
  return g_str_equal (pz_math_order_names[pz_math (board->puzzle)->rules.order], order);
}

static void
set_order (PzBoard *board, const char *order)
{
  PzMathRules rules = pz_math (board->puzzle)->rules;

  rules.order = g_str_equal (order, pz_math_order_names[PZ_MATH_ORDER_STANDARD])
                    ? PZ_MATH_ORDER_STANDARD
                    : PZ_MATH_ORDER_LEFT_TO_RIGHT;
  set_rules (board, &rules, &no_limits);
}

static const PzHouseChoice orders[] = { { "standard", N_ ("Standard") },
                                        { "left-to-right", N_ ("Left to right") },
                                        { 0 } };

const PzHouseRule pz_math_house_rules[] = {
  { "operators", N_ ("Operators"), "+,-", NULL, has_operators, set_operators, are_operators },
  { "min", N_ ("Smallest Number"), "1", NULL, has_min, set_min, is_number },
  { "max", N_ ("Largest Number"), "20", NULL, has_max, set_max, is_number },
  { "order", N_ ("Order"), NULL, orders, has_order, set_order },
  { 0 },
};
