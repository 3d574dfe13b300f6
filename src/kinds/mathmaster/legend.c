#include "kinds/mathmaster/legend.h"

#include <glib/gi18n.h>

#include "kinds/mathmaster/shape.h"

#define SHORTEST_SIDE_WITH_AN_ORDER 5

static const struct
{
  const char *example;
  const char *meaning;
} keys[PZ_MATH_LAST_OPERATOR + 1] = {
  [PZ_MATH_REMAINDER] = { "17 % 5 = 2", N_ ("remainder") },
  [PZ_MATH_GCD] = { "4 G 6 = 2", N_ ("greatest common divisor") },
  [PZ_MATH_LCM] = { "4 L 6 = 12", N_ ("least common multiple") },
  [PZ_MATH_CHOOSE] = { "5 C 2 = 10", N_ ("combinations") },
  [PZ_MATH_PERM] = { "5 P 2 = 20", N_ ("permutations") },
  [PZ_MATH_LOG] = { "2 log 8 = 3", N_ ("logarithm, base first") },
  [PZ_MATH_DIFF] = { "4 |−| 9 = 5", N_ ("absolute difference") },
};

static PzMathOperators
operators_among (const PzToken *tokens, guint count)
{
  PzMathOperators operators = 0;

  for (guint i = 0; i < count; i++)
    if (pz_math_is_operator (tokens[i]))
      operators |= PZ_MATH_OPERATOR_BIT (tokens[i]);
  return operators;
}

static gboolean
hides_an_operator (const PzMathShape *shape)
{
  for (guint i = 0; i < shape->n_blanks; i++)
    if (shape->blanks[i].is_operator)
      return TRUE;
  return FALSE;
}

static gboolean
has_a_long_side (const PzMathShape *shape)
{
  for (guint i = 0; i < shape->n_equations; i++)
    {
      const PzMathEquation *equation = &shape->equations[i];

      if (MAX (equation->equals, equation->length - equation->equals - 1)
          >= SHORTEST_SIDE_WITH_AN_ORDER)
        return TRUE;
    }
  return FALSE;
}

static char *
list_typed_operators (PzMathOperators operators)
{
  g_autoptr (GString) labels = g_string_new (NULL);

  for (guint token = PZ_MATH_FIRST_OPERATOR; token <= PZ_MATH_LAST_OPERATOR; token++)
    if (operators & PZ_MATH_OPERATOR_BIT (token))
      pz_math_append_label (g_string_append_c (labels, ' '), (PzToken) token);
  /* Translators: %s is a row of signs, such as "+ − ×". */
  return g_strdup_printf (_ ("Use only the operators %s"), g_strchug (labels->str));
}

char *
pz_math_write_legend (const PzPuzzle *puzzle)
{
  const PzMath *math = pz_math (puzzle);
  g_autoptr (PzMathShape) shape = pz_math_shape_new (puzzle->grid);
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  PzMathOperators occurring = operators_among (puzzle->grid->cells, pz_grid_area (puzzle->grid));

  if (math->tray != NULL)
    occurring |= operators_among ((const PzToken *) math->tray->data, math->tray->len);
  else if (hides_an_operator (shape))
    {
      occurring |= math->rules.operators;
      g_ptr_array_add (lines, list_typed_operators (math->rules.operators));
    }

  if (math->rules.order == PZ_MATH_ORDER_STANDARD && has_a_long_side (shape))
    g_ptr_array_add (lines, g_strdup (occurring & PZ_MATH_OPERATOR_BIT (PZ_MATH_DIFF)
                                          ? _ ("Work out +, − and |−| last")
                                          : _ ("Work out + and − last")));
  for (guint token = PZ_MATH_FIRST_OPERATOR; token <= PZ_MATH_LAST_OPERATOR; token++)
    if (keys[token].example != NULL && (occurring & PZ_MATH_OPERATOR_BIT (token)))
      g_ptr_array_add (lines,
                       g_strdup_printf ("%s (%s)", keys[token].example, _ (keys[token].meaning)));
  return lines->len > 0 ? g_strjoinv ("\n", (char **) lines->pdata) : NULL;
}
