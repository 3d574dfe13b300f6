#include "kinds/mathmaster/operator-set.h"

#include "core/spelling.h"

gboolean
pz_math_operators_parse (const char *text, PzMathOperators *operators)
{
  g_auto (GStrv) items = pz_option_split_list (text);

  *operators = 0;
  for (char **item = items; *item != NULL; item++)
    {
      PzToken token;

      if (!pz_math_parse_token (*item, &token) || !pz_math_is_operator (token))
        return FALSE;
      *operators |= PZ_MATH_OPERATOR_BIT (token);
    }
  return *operators != 0;
}

char *
pz_math_operators_spell (PzMathOperators operators)
{
  GString *text = g_string_new (NULL);

  for (PzToken token = PZ_MATH_FIRST_OPERATOR; pz_math_is_operator (token); token++)
    if (operators & PZ_MATH_OPERATOR_BIT (token))
      pz_math_append_token (g_string_append (text, text->len > 0 ? "," : ""), token);
  return g_string_free (text, FALSE);
}
