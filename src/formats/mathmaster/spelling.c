#include "formats/mathmaster/spelling.h"

#include <glib/gi18n.h>
#include <string.h>

#include "kinds/mathmaster/puzzle.h"

static char *
explain_cell (const char *text)
{
  return g_strdup_printf (_ ("“%s” is not a MathMaster cell: write a whole number from 0 to 9999, "
                             "an operator, “=”, “?” or “.”, and part the cells with spaces"),
                          text);
}

static char *
explain_tile (const char *text)
{
  return g_strdup_printf (
      _ ("“%s” is not a tile: write a whole number from 0 to 9999, or an operator"), text);
}

/* No equation starts with an operator. */
static gboolean
starts_with_operator (const char *line)
{
  const char *first = line + strspn (line, " \t,;.\"");

  return strspn (first, "+-*/=") > 0 || g_str_has_prefix (first, "×")
         || g_str_has_prefix (first, "÷") || g_str_has_prefix (first, "−");
}

static const GArray *
get_tray (const PzPuzzle *puzzle)
{
  return pz_math (puzzle)->tray;
}

static void
set_tray (PzPuzzle *puzzle, GArray *tray)
{
  pz_math_writable (puzzle)->tray = tray;
}

static void
list_losses (const PzPuzzle *puzzle, const PzPuzzle *written, GPtrArray *lost)
{
  const PzMathRules *kept = &pz_math (written)->rules;
  PzMathRules rules = pz_math (puzzle)->rules;

  if (rules.results != kept->results)
    g_ptr_array_add (lost, (gpointer) N_ ("The boss rule is lost."));
  rules.results = kept->results;
  if (!pz_math_rules_equal (&rules, kept))
    g_ptr_array_add (lost, (gpointer) N_ ("The rules for order, range and operators are lost."));
}

static const PzRuleOption rule_options[] = {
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

/* The rules that the stored solutions show. */
static char *
suggest_rules (const GPtrArray *puzzles, char **reason)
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

static const PzTraySpelling tray_spelling = { PZ_MATH_MAX_TILES, pz_math_is_face, explain_tile,
                                              get_tray, set_tray };

const PzSpelling pz_math_spelling = {
  .kind = &pz_math_kind,
  .parse_cell = pz_math_parse_token,
  .explain_cell = explain_cell,
  .continues_board = starts_with_operator,
  .tray = &tray_spelling,
  .list_losses = list_losses,
  .rule_options = rule_options,
  .suggest_rules = suggest_rules,
};
