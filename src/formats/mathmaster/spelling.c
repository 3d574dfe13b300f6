#include "formats/mathmaster/spelling.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/mathmaster/rules.h"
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

static const PzTraySpelling tray_spelling = { PZ_MATH_MAX_TILES, pz_math_is_face, explain_tile,
                                              get_tray, set_tray };

const PzSpelling pz_math_spelling = {
  .kind = &pz_math_kind,
  .parse_cell = pz_math_parse_token,
  .explain_cell = explain_cell,
  .continues_board = starts_with_operator,
  .tray = &tray_spelling,
  .list_losses = list_losses,
  .rule_options = pz_math_rule_options,
  .suggest_rules = pz_math_suggest_rules,
};
